#pragma once

#include "app/tileserver/loopback_server.h"
#include "osm/tiles/tile_fetcher.h"

#include <list>

namespace app {

/// Offers a server's tiles on loopback, through our own fetcher and its policy. QtLocation, left to
/// itself, ignores what a server asks of it and keeps every reply for good.
class TileRelay : public QObject {
public:
    /// Throws osm::Error if it cannot listen.
    explicit TileRelay(const QString &urlTemplate);

    /// Append Z/X/Y.png to it.
    QString baseUrl() const { return m_origin + m_secretPath; }

private:
    struct Waiter {
        osm::TileId tile;
        QHttpServerResponder responder;
    };

    void answer(const QHttpServerRequest &request, QHttpServerResponder &responder);
    void deliver(osm::TileId tile, const QByteArray &file);
    void askForWaiters();

    osm::ThreadedTileFetcher m_fetcher;
    LoopbackServer m_server;
    QString m_origin;
    QString m_secretPath;        ///< other programs must not spend the user's API key
    std::list<Waiter> m_waiters; ///< the newest first
    bool m_isStopped = false;
};

} // namespace app
