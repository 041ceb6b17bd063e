#include "osm/tiles/tile_fetcher.h"

#include "osm/tiles/tile_policy.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace osm {

TileFetcher::TileFetcher(QString urlTemplate, const QString &cacheDirectory, FetchLimits limits)
    : m_urlTemplate(std::move(urlTemplate)), m_limits(limits), m_retryTimer(new QTimer(this))
{
    if (!cacheDirectory.isEmpty())
        m_cache.emplace(cacheDirectory, limits.diskCacheBytes);
    m_retryTimer->setSingleShot(true);
    m_retryTimer->setTimerType(Qt::PreciseTimer);
    connect(m_retryTimer, &QTimer::timeout, this, &TileFetcher::startRequests);
}

void TileFetcher::want(std::vector<TileId> tiles)
{
    if (m_isStopped)
        return;
    for (const TileId tile : tiles) {
        const auto setback = m_setbacks.find(tile);
        if (setback != m_setbacks.end() && setback->second.isFinal && !isWanted(tile))
            emit failed(tile, setback->second.reason, true);
    }
    m_wanted = std::move(tiles);
    std::erase_if(m_keptFiles, [this](const auto &entry) { return !isWanted(entry.first); });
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
        QNetworkReply *reply = entry.second.reply;
        if (isWanted(entry.first))
            return false;
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
        return true;
    });
}

void TileFetcher::startRequests()
{
    const QDeadlineTimer pause = pauseOf(tileUrl(m_urlTemplate, {}));
    QDeadlineTimer nextRetry(QDeadlineTimer::Forever);
    for (const TileId tile : std::vector(m_wanted)) {
        if (std::ssize(m_running) >= m_limits.parallelRequests || m_isStopped)
            break;
        if (m_running.contains(tile) || m_delivered.contains(tile))
            continue;
        const bool isFresh = keptFile(tile).expiry > QDateTime::currentDateTimeUtc();
        if ((isFresh || !pause.hasExpired()) && deliverKept(tile))
            continue;
        if (pause.remainingTimeAsDuration() > longestTilePause) {
            stop(tr("it asks for a pause of %n minute(s)", nullptr,
                    int(pause.remainingTime() / 60'000) + 1));
            return;
        }
        const auto setback = m_setbacks.find(tile);
        const QDeadlineTimer due =
            setback == m_setbacks.end() ? pause : std::max(pause, setback->second.retry);
        if (!due.hasExpired()) {
            nextRetry = std::min(nextRetry, due);
            continue;
        }
        Request &request = m_running[tile];
        request.reply =
            requestTile(network(), tileUrl(m_urlTemplate, tile), m_limits.timeout, keptFile(tile));
        request.age.start();
        connect(request.reply, &QNetworkReply::finished, this,
                [this, tile, reply = request.reply] { finish(tile, *reply); });
    }
    if (!nextRetry.isForever())
        m_retryTimer->start(int(nextRetry.remainingTime()));
}

const TileFile &TileFetcher::keptFile(TileId tile)
{
    const auto [entry, isNew] = m_keptFiles.try_emplace(tile);
    if (isNew && m_cache)
        entry->second = m_cache->find(tileUrl(m_urlTemplate, tile)).value_or(TileFile());
    return entry->second;
}

bool TileFetcher::deliverKept(TileId tile)
{
    if (keptFile(tile).bytes.isEmpty())
        return false;
    const TileReply kept = decodeTile(std::exchange(m_keptFiles[tile], {}));
    if (kept.kind == TileReply::Kind::Image)
        deliver(tile, kept);
    return kept.kind == TileReply::Kind::Image;
}

void TileFetcher::deliver(TileId tile, const TileReply &result)
{
    const auto setback = m_setbacks.extract(tile);
    m_missing.noteArrival(tile, setback && setback.mapped().wasMissing);
    m_delivered.insert(tile);
    emit arrived(tile, result.image, result.file.bytes);
}

void TileFetcher::finish(TileId tile, QNetworkReply &reply)
{
    constexpr qint64 renderingMs = 2500; // mod_tile tries for 3 s before it answers 404
    const bool isQuick = m_running.extract(tile).mapped().age.elapsed() < renderingMs;
    reply.deleteLater();
    const QUrl url = tileUrl(m_urlTemplate, tile);
    const TileReply result = readTileReply(reply, keptFile(tile));
    if (result.pause)
        pauseServer(url, *result.pause);
    if (result.kind == TileReply::Kind::Image) {
        if (m_cache)
            m_cache->keep(url, result.file);
        deliver(tile, result);
    } else if (result.kind == TileReply::Kind::Refusal) {
        stop(result.reason);
    } else if (!deliverKept(tile)) { // an expired tile is better than none
        backOff(tile, result.reason, result.kind == TileReply::Kind::Absent && isQuick);
    }
    startRequests();
}

void TileFetcher::backOff(TileId tile, const QString &reason, bool isMissing)
{
    Setback &setback = m_setbacks[tile];
    const int doublings = std::min(setback.attempts++, 16);
    const bool isForGood =
        isMissing && m_missing.isForGood(tile, setback.attempts, m_limits.attemptsBeforeGivingUp);
    setback.retry.setRemainingTime(
        isForGood ? m_limits.longestRetry
                  : std::min(m_limits.firstRetry * (1 << doublings), m_limits.longestRetry),
        Qt::PreciseTimer);
    setback.reason = reason;
    setback.wasMissing = isMissing;
    setback.isFinal = isForGood || setback.attempts >= m_limits.attemptsBeforeGivingUp;
    emit failed(tile, reason, setback.isFinal);
}

void TileFetcher::stop(const QString &reason)
{
    want({});
    m_isStopped = true;
    emit stopped(tr("The tile server %1 refuses this program (%2), so no more tiles are requested.")
                     .arg(tileUrl(m_urlTemplate, {}).host(), reason));
}

ThreadedTileFetcher::ThreadedTileFetcher(const QString &urlTemplate, const FetchLimits &limits)
    : m_fetcher(new TileFetcher(
          urlTemplate, isLoopback(urlTemplate) ? QString() : TileDiskCache::defaultDirectory(),
          limits))
{
    QObject::connect(&m_thread, &QThread::finished, m_fetcher, &QObject::deleteLater);
    m_fetcher->moveToThread(&m_thread);
    m_thread.start();
}

ThreadedTileFetcher::~ThreadedTileFetcher()
{
    m_thread.quit();
    m_thread.wait();
}

void ThreadedTileFetcher::want(const std::vector<TileId> &tiles)
{
    QMetaObject::invokeMethod(m_fetcher, &TileFetcher::want, tiles);
}

} // namespace osm
