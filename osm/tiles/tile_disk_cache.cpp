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
    // An Expires header that is no date, such as "0", means "already expired".
    if (!dated.expirationDate().isValid() && !dated.headers().contains("expires"))
        dated.setExpirationDate(QDateTime::currentDateTimeUtc().addDays(defaultLifeDays));
    return QNetworkDiskCache::prepare(dated);
}

} // namespace osm
