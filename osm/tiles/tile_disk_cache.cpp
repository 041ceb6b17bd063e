#include "osm/tiles/tile_disk_cache.h"

#include "osm/base/save_file.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDirIterator>
#include <QStandardPaths>
#include <QTimeZone>
#include <map>

namespace osm {
namespace {

/// The folder is measured whenever this part of its room has been written.
constexpr int checksPerFill = 10;

} // namespace

TileDiskCache::TileDiskCache(const QString &directory, qint64 maxBytes)
    : m_folder(directory), m_maxBytes(maxBytes)
{
}

QString TileDiskCache::defaultDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/tiles";
}

std::optional<TileFile> TileDiskCache::find(const QUrl &url) const
{
    QFile file(pathOf(url));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    TileFile tile;
    stream >> tile.expiry >> tile.entityTag >> tile.lastModified >> tile.bytes;
    return stream.status() == QDataStream::Ok ? std::optional(tile) : std::nullopt;
}

void TileDiskCache::keep(const QUrl &url, const TileFile &tile)
{
    if (tile.expiry.isNull()) {
        QFile::remove(pathOf(url));
        return;
    }
    QByteArray record;
    QDataStream stream(&record, QIODevice::WriteOnly);
    stream << tile.expiry << tile.entityTag << tile.lastModified << tile.bytes;
    m_bytesUntilCheck -= record.size();
    if (m_bytesUntilCheck < 0) {
        m_bytesUntilCheck = m_maxBytes / checksPerFill;
        m_folder.mkpath(".");
        makeRoom();
    }
    try {
        saveFile(pathOf(url), record);
    } catch (const Error &) {
        // The tile is shown all the same, and the next one tries to make room.
        m_bytesUntilCheck = 0;
    }
}

QString TileDiskCache::pathOf(const QUrl &url) const
{
    return m_folder.filePath(
        QCryptographicHash::hash(url.toEncoded(), QCryptographicHash::Sha1).toHex());
}

void TileDiskCache::makeRoom() const
{
    std::multimap<QDateTime, QFileInfo, std::greater<>> newestFirst;
    for (QDirIterator it(m_folder.path(), QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();) {
        const QFileInfo file = it.nextFileInfo();
        newestFirst.emplace(file.lastModified(QTimeZone::UTC), file);
    }
    qint64 roomBytes = m_maxBytes - 2 * m_maxBytes / checksPerFill;
    for (const auto &[time, file] : newestFirst) {
        roomBytes -= file.size();
        if (roomBytes < 0)
            QFile::remove(file.filePath());
    }
}

} // namespace osm
