#pragma once

#include "app/tileserver/tile_server.h"
#include "app/world/world.h"

namespace app {

/// Where tiles come from. It starts and watches a server when the settings call for one.
class TileSource : public QObject {
    Q_OBJECT

public:
    TileSource();

    void configure(const TileSourceSettings &settings, const World &world);

    /// A {z}/{x}/{y} template; empty while there are no tiles to be had.
    QString groundUrl(GroundStyle ground) const;
    QString mapUrl() const { return groundUrl(GroundStyle::Map); }

    bool isStarting() const { return m_state == State::Starting; }
    const TileServer &server() const { return m_server; }

    void restart();

    /// Goes on without tiles until restart() or new settings.
    void giveUp();

signals:
    void changed();
    void failed(const QString &reason);

private:
    enum class State { Off, Starting, Served, Remote };
    void setState(State state);

    TileServer m_server;
    State m_state = State::Off;
    std::optional<TileSourceSettings> m_settings;
    std::weak_ptr<const osm::Store> m_store;
    QString m_townPath;
    osm::LatLon m_center;
};

} // namespace app
