#include "osm/tiles/tile_disk_cache.h"

#include <QDateTime>
#include <QHttpHeaders>
#include <QStandardPaths>

namespace osm {

TileDiskCache::TileDiskCache(const QString &directory, qint64 maxBytes)
{
    setCacheDirectory(directory);
    setMaximumCacheSize(maxBytes);
}

QString TileDiskCache::defaultDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/tiles";
}

QIODevice *TileDiskCache::prepare(const QNetworkCacheMetaData &metaData)
{
    constexpr int defaultLifeDays = 7;
    QNetworkCacheMetaData dated = metaData;
    if (dated.expirationDate().isValid()) // Qt counts an entry as fresh for one second too long
        dated.setExpirationDate(dated.expirationDate().addSecs(-1));
    else if (!dated.headers().contains("expires")) // one that is no date means "already expired"
        dated.setExpirationDate(QDateTime::currentDateTimeUtc().addDays(defaultLifeDays));
    return QNetworkDiskCache::prepare(dated);
}

} // namespace osm
