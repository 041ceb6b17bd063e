#pragma once

#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_reply.h"

#include <QDeadlineTimer>
#include <QObject>
#include <map>
#include <set>

class QTimer;

namespace osm {

struct FetchLimits {
    int parallelRequests = 6;
    std::chrono::milliseconds timeout{35'000}; ///< mod_tile may hold a request for 30 s
    std::chrono::milliseconds firstRetry{500}; ///< doubles with each failure
    std::chrono::milliseconds longestRetry{60'000};
    int attemptsBeforeGivingUp = 6;
    qint64 diskCacheBytes = 256 << 20;
};

/// Fetches and decodes the tiles of one server, on the thread that it lives in.
class TileFetcher : public QObject {
    Q_OBJECT

public:
    /// With an empty `cacheDirectory`, nothing is kept on disk.
    explicit TileFetcher(QString urlTemplate, QString cacheDirectory = {}, FetchLimits limits = {});

    /// Replaces the list of wanted tiles, the most urgent first, and cancels requests for others.
    /// A tile arrives once for as long as it stays on the list.
    void want(std::vector<TileId> tiles);

signals:
    void arrived(osm::TileId tile, const osm::TileImage &image);
    /// The tile is tried again, ever more rarely, even after `isFinal` says not to wait for it.
    void failed(osm::TileId tile, const QString &reason, bool isFinal);
    /// The server refuses this client. No request follows.
    void stopped(const QString &reason);

private:
    struct Setback {
        int attempts = 0;
        QDeadlineTimer retry;
    };

    QNetworkAccessManager &network();
    bool isWanted(TileId tile) const;
    void cancelUnwanted();
    void startRequests();
    void finish(TileId tile, QNetworkReply &reply);
    void backOff(TileId tile, const QString &reason);
    void stop(const QString &reason);

    QString m_urlTemplate;
    QString m_cacheDirectory;
    FetchLimits m_limits;
    QNetworkAccessManager *m_network = nullptr;
    QTimer *m_retryTimer;
    std::vector<TileId> m_wanted;
    std::map<TileId, QNetworkReply *> m_running;
    std::map<TileId, Setback> m_setbacks;
    std::set<TileId> m_delivered;
    bool m_isStopped = false;
};

} // namespace osm
