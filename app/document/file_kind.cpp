#include "app/document/file_kind.h"

#include "app/world/tour_file.h"
#include "osm/base/unpacked_file.h"
#include "tour/track/track.h"

#include <QDir>

namespace app {
namespace {

bool isNamedAsTerrain(const QString &path)
{
    return QDir::match(rasterPatterns(), QFileInfo(path).fileName());
}

} // namespace

FileKind fileKindOf(const QString &path)
{

    const QFileInfo file(path);
    if (file.isDir() && QDir(path).entryList(rasterPatterns()).isEmpty()
        && !QDir(path).entryList({"*.jpg", "*.jpeg", "*.heic", "*.webp"}).isEmpty())
        return FileKind::Photos;
    if (file.isDir())
        return QDir(path).entryList({"*.shp", "*.tab", "*.gdbtable"}).isEmpty() ? FileKind::Terrain
                                                                                : FileKind::Town;

    if (QDir::match(logoPatterns(), file.fileName()))
        return FileKind::Logo;
    if (QDir::match(musicPatterns(), file.fileName()))
        return FileKind::Music;
    if (isNamedAsTerrain(path))
        return FileKind::Terrain;
    if (isTourFile(path))
        return FileKind::Tour;
    if (tour::isTrackFile(path))
        return FileKind::Track;
    if (!file.isFile())
        return FileKind::Town;
    try {
        const osm::UnpackedFile content(path, std::numeric_limits<qint64>::max());
        return std::ranges::any_of(content.members(), isNamedAsTerrain) ? FileKind::Terrain
                                                                        : FileKind::Town;
    } catch (const osm::Error &) {
        return FileKind::Town;
    }
}

QStringList logoPatterns()
{
    return {"*.png", "*.svg", "*.jpg", "*.jpeg", "*.webp"};
}

QStringList musicPatterns()
{
    return {"*.mp3",  "*.m4a", "*.aac", "*.ogg",  "*.oga", "*.opus",
            "*.flac", "*.wav", "*.aif", "*.aiff", "*.wma"};
}

QStringList rasterPatterns()
{
    return {"*.tif", "*.tiff", "*.hgt", "*.hgt.zip", "*.hgt.gz", "*.vrt", "*.asc",
            "*.dem", "*.img",  "*.bil", "*.dt1",     "*.dt2",    "*.nc",  "*.xyz"};
}

} // namespace app
