#include "tests/support/files.h"

#include "osm/base/data_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace testing {

QString fixturePath(const QString &name)
{
    return TOWNTOUR_FIXTURES "/" + name;
}

QString embeddedTownPath()
{
    return osm::dataPath("town/town.osm.pbf");
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QStringList outsideClips()
{
    const QString folder = qEnvironmentVariable("TOWNTOUR_TOWNS");
    if (folder.isEmpty())
        return {};
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList(
             {"*.osm", "*.pbf", "*.osm.gz", "*.osm.bz2", "*.json", "*.geojson", "*.gpkg"}))
        paths.append(file.absoluteFilePath());
    return paths;
}

QString outsideFile(const QString &name)
{
    const QString folder = qEnvironmentVariable("TOWNTOUR_TOWNS");
    const QFileInfo file(QDir(folder), name);
    return !folder.isEmpty() && file.exists() ? file.absoluteFilePath() : QString();
}

QString scratchPath(const QString &name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString writeFile(const QString &name, const QByteArray &content)
{
    QFile file(scratchPath(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
        || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace testing
