#pragma once

#include "osm/tiles/missing_tiles.h"
#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_reply.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <QThread>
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
    explicit TileFetcher(QString urlTemplate, const QString &cacheDirectory = {},
                         FetchLimits limits = {});

    /// Replaces the list of wanted tiles, the most urgent first, and cancels requests for others.
    /// A tile arrives once for as long as it stays on the list.
    void want(std::vector<TileId> tiles);

signals:
    void arrived(osm::TileId tile, const osm::TileImage &image, const QByteArray &file);
    /// The tile is tried again, ever more rarely, even after `isFinal` says not to wait for it.
    void failed(osm::TileId tile, const QString &reason, bool isFinal);
    /// The server refuses this client. No request follows.
    void stopped(const QString &reason);

private:
    struct Setback {
        int attempts = 0;
        QDeadlineTimer retry;
        QString reason;
        bool wasMissing = false;
        bool isFinal = false;
    };
    struct Request {
        QNetworkReply *reply = nullptr;
        QElapsedTimer age;
    };

    QNetworkAccessManager &network();
    bool isWanted(TileId tile) const;
    void cancelUnwanted();
    void startRequests();
    const TileFile &keptFile(TileId tile);
    bool deliverKept(TileId tile);
    void deliver(TileId tile, const TileReply &result);
    void finish(TileId tile, QNetworkReply &reply);
    void backOff(TileId tile, const QString &reason, bool isMissing);
    void stop(const QString &reason);

    QString m_urlTemplate;
    std::optional<TileDiskCache> m_cache;
    FetchLimits m_limits;
    QNetworkAccessManager *m_network = nullptr;
    QTimer *m_retryTimer;
    std::vector<TileId> m_wanted;
    std::map<TileId, Request> m_running;
    std::map<TileId, TileFile> m_keptFiles; ///< as looked up; empty where there is none
    MissingTiles m_missing;
    std::map<TileId, Setback> m_setbacks;
    std::set<TileId> m_delivered;
    bool m_isStopped = false;
};

/// A fetcher on a thread of its own, which keeps remote tiles in the user's cache folder.
class ThreadedTileFetcher {
public:
    explicit ThreadedTileFetcher(const QString &urlTemplate, const FetchLimits &limits = {});
    ~ThreadedTileFetcher();
    Q_DISABLE_COPY_MOVE(ThreadedTileFetcher)

    /// For connecting to its signals only.
    const TileFetcher *source() const { return m_fetcher; }
    void want(const std::vector<TileId> &tiles);

private:
    QThread m_thread;
    TileFetcher *m_fetcher;
};

} // namespace osm
