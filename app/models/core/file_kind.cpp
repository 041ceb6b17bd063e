#include "app/models/core/file_kind.h"

#include "app/world/tour_file.h"

#include <QDir>

namespace app {

FileKind fileKindOf(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    if (QDir::match("*.gpx", name))
        return FileKind::Track;
    if (QDir::match(terrainFilePatterns(), name))
        return FileKind::Terrain;
    return isTourFile(path) ? FileKind::Tour : FileKind::Town;
}

QString terrainFilePatterns()
{
    return "*.tif *.tiff *.hgt *.hgt.zip *.hgt.gz *.vrt *.asc *.dem *.img *.bil *.dt1 *.dt2 *.nc "
           "*.xyz";
}

} // namespace app
