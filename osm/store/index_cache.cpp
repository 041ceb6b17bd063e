#include "osm/store/index_cache.h"

#include "osm/base/error.h"
#include "osm/base/save_file.h"
#include "osm/base/scratch_folder.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QStandardPaths>
#include <QTimeZone>

namespace osm {

namespace {

/// The file, and those that GIS formats keep in or beside it.
QFileInfoList partsOf(const QFileInfo &file)
{
    if (file.isDir())
        return QDir(file.filePath()).entryInfoList(QDir::Files);
    QFileInfoList parts{file, QFileInfo(file.filePath() + "-wal")};
    for (const QString suffix : {"dbf", "shx", "prj", "cpg", "dat", "map", "id", "mid", "xsd"}) {
        for (const QString &spelling : {suffix, suffix.toUpper()})
            parts += QFileInfo(file.dir(), file.completeBaseName() + '.' + spelling);
    }
    return parts;
}

void makeRoom(const QDir &folder, qint64 neededBytes)
{
    qint64 bytes = neededBytes;
    for (const QFileInfo &file : folder.entryInfoList({"*.index*"}, QDir::Files, QDir::Time)) {
        const bool isLeftByKill = file.suffix() != "index";
        bytes += isLeftByKill ? 0 : file.size();
        if (isLeftByKill || bytes > IndexCache::limitBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace

IndexCache::IndexCache(const QString &path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    // A VRT file only names others.
    if (!file.exists() || file.suffix().compare("vrt", Qt::CaseInsensitive) == 0)
        return;
    QDataStream stamp(&m_stamp, QIODevice::WriteOnly);
    stamp << QByteArray(TOWNTOUR_INDEX_MAKER) << QSysInfo::buildAbi();
    for (const QFileInfo &part : partsOf(file)) {
        // Just reading a database leaves an empty journal beside it.
        if (part.size() > 0)
            stamp << part.filePath() << part.size() << part.lastModified(QTimeZone::UTC)
                  << part.metadataChangeTime(QTimeZone::UTC);
    }
}

std::unique_ptr<QFile> IndexCache::open(std::optional<LatLon> place) const
{
    auto file = std::make_unique<QFile>(pathOf(place));
    if (m_stamp.isEmpty() || !file->open(QIODevice::ReadOnly))
        return nullptr;
    file->setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return file;
}

void IndexCache::keep(std::optional<LatLon> place, const QByteArray &index) const
{
    const QDir indexes(folder());
    if (m_stamp.isEmpty() || index.size() > limitBytes || !indexes.mkpath("."))
        return;
    const auto turn = lockFolder(indexes);
    makeRoom(indexes, index.size());
    try {
        saveFile(pathOf(place), index);
    } catch (const Error &) {
        return; // the index stays in memory
    }
}

QString IndexCache::folder()
{
    // Both programs share it, so it is not named after the running one.
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
           + "/towntour/indexes";
}

QString IndexCache::pathOf(std::optional<LatLon> place) const
{
    const QByteArray where =
        place ? QString::asprintf("%.2f,%.2f", place->lat, place->lon).toUtf8() : "";
    return folder() + '/'
           + QCryptographicHash::hash(m_stamp + where, QCryptographicHash::Sha1).toHex() + ".index";
}

} // namespace osm
