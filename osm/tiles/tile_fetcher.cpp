#include "osm/tiles/tile_fetcher.h"

#include "osm/tiles/tile_disk_cache.h"
#include "osm/tiles/tile_policy.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace osm {

TileFetcher::TileFetcher(QString urlTemplate, QString cacheDirectory, FetchLimits limits)
    : m_urlTemplate(std::move(urlTemplate)),
      m_cacheDirectory(std::move(cacheDirectory)),
      m_limits(limits),
      m_retryTimer(new QTimer(this))
{
    m_retryTimer->setSingleShot(true);
    m_retryTimer->setTimerType(Qt::PreciseTimer);
    connect(m_retryTimer, &QTimer::timeout, this, &TileFetcher::startRequests);
}

void TileFetcher::want(std::vector<TileId> tiles)
{
    if (m_isStopped)
        return;
    m_wanted = std::move(tiles);
    std::erase_if(m_delivered, [this](TileId tile) { return !isWanted(tile); });
    std::erase_if(m_setbacks, [this](const auto &entry) {
        return entry.second.retry.hasExpired() && !isWanted(entry.first);
    });
    cancelUnwanted();
    startRequests();
}

/// Made on first use, so that it starts up on the fetcher's thread.
QNetworkAccessManager &TileFetcher::network()
{
    if (!m_network) {
        m_network = new QNetworkAccessManager(this);
        if (isLoopback(m_urlTemplate))
            m_network->setProxy(QNetworkProxy::NoProxy);
        if (!m_cacheDirectory.isEmpty())
            m_network->setCache(new TileDiskCache(m_cacheDirectory, m_limits.diskCacheBytes));
    }
    return *m_network;
}

bool TileFetcher::isWanted(TileId tile) const
{
    return std::ranges::find(m_wanted, tile) != m_wanted.end();
}

void TileFetcher::cancelUnwanted()
{
    std::erase_if(m_running, [this](const auto &entry) {
        const auto &[tile, reply] = entry;
        if (isWanted(tile))
            return false;
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
        return true;
    });
}

void TileFetcher::startRequests()
{
    QDeadlineTimer nextRetry(QDeadlineTimer::Forever);
    for (const TileId tile : m_wanted) {
        if (std::ssize(m_running) >= m_limits.parallelRequests)
            break;
        if (m_running.contains(tile) || m_delivered.contains(tile))
            continue;
        const auto setback = m_setbacks.find(tile);
        if (setback != m_setbacks.end() && !setback->second.retry.hasExpired()) {
            nextRetry = std::min(nextRetry, setback->second.retry);
            continue;
        }
        QNetworkReply *reply =
            requestTile(network(), tileUrl(m_urlTemplate, tile), m_limits.timeout);
        m_running.emplace(tile, reply);
        connect(reply, &QNetworkReply::finished, this,
                [this, tile, reply] { finish(tile, *reply); });
    }
    if (!nextRetry.isForever())
        m_retryTimer->start(int(nextRetry.remainingTime()));
}

void TileFetcher::finish(TileId tile, QNetworkReply &reply)
{
    m_running.erase(tile);
    reply.deleteLater();
    const TileReply result = readTileReply(reply);
    if (QAbstractNetworkCache *cache = network().cache();
        cache && result.kind != TileReply::Kind::Image) {
        cache->remove(reply.request().url());
        cache->remove(reply.url());
    }
    switch (result.kind) {
    case TileReply::Kind::Image:
        m_setbacks.erase(tile);
        m_delivered.insert(tile);
        emit arrived(tile, result.image);
        break;
    case TileReply::Kind::Failure:
        backOff(tile, result.reason);
        break;
    case TileReply::Kind::Refusal:
        stop(result.reason);
        break;
    }
    startRequests();
}

void TileFetcher::backOff(TileId tile, const QString &reason)
{
    Setback &setback = m_setbacks[tile];
    const int doublings = std::min(setback.attempts++, 16);
    setback.retry.setRemainingTime(
        std::min(m_limits.firstRetry * (1 << doublings), m_limits.longestRetry), Qt::PreciseTimer);
    emit failed(tile, reason, setback.attempts >= m_limits.attemptsBeforeGivingUp);
}

void TileFetcher::stop(const QString &reason)
{
    want({});
    m_isStopped = true;
    emit stopped(tr("The tile server %1 refuses this program (%2), so no more tiles are requested.")
                     .arg(tileUrl(m_urlTemplate, {}).host(), reason));
}

} // namespace osm
