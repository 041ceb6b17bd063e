#include "osm/base/data_files.h"

#include "osm/base/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace osm {

QString dataPath(const QString &name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/towntour/" + name);
}

QJsonDocument readJsonFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(
            QCoreApplication::translate("osm", "Cannot open %1: %2").arg(path, file.errorString()));
    QJsonParseError error;
    const QByteArray text = file.readAll();
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        throw Error(QCoreApplication::translate("osm", "%1 is not valid JSON: %2 in line %3")
                        .arg(path, error.errorString(),
                             QString::number(text.left(error.offset).count('\n') + 1)));
    return document;
}

QByteArray userAgent()
{
    return "TownTour/" TOWNTOUR_VERSION " (desktop 3D viewer for OpenStreetMap)";
}

} // namespace osm
