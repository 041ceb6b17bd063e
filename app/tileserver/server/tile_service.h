#pragma once

#include "app/tileserver/loopback_server.h"
#include "app/tileserver/server/map_renderer.h"
#include "app/tileserver/server/tile_clip.h"
#include "osm/base/parallel.h"
#include "osm/store/store.h"

#include <QCache>

namespace app {

/// Serves /STYLE/{z}/{x}/{y}.png on loopback, and renders on all cores.
class TileService : public QObject {
    Q_OBJECT

public:
    static constexpr int maxZoom = 20;

    /// Throws osm::Error.
    TileService(std::shared_ptr<const osm::Store> store, const osm::Crop &mapped,
                qsizetype cacheBytes = 64 << 20);

    /// Port 0 takes any free one. Gives each style's URL template; throws osm::Error.
    QStringList listen(quint16 port);

private:
    struct Style {
        std::unique_ptr<MapRenderer> renderer;
        MapLayers (*layersOf)(const osm::Clip &, const osm::Projection &) = nullptr;
        TileNeeds needs;
    };
    /// A square of tiles that is rendered as one picture.
    struct Block {
        QString style;
        osm::TileId corner;
        int side = 1;

        QString key() const;
    };
    struct Waiter {
        QHttpServerResponder responder;
        int index = 0; ///< of its tile in the block
    };

    void answer(const QHttpServerRequest &request, QHttpServerResponder &responder);
    void render(const Block &block);
    void deliver(const Block &block, const QByteArrayList &files);

    std::shared_ptr<const osm::Store> m_store;
    osm::Crop m_mapped;
    std::map<QString, Style> m_styles;
    LoopbackServer m_server;
    QCache<QString, QByteArrayList> m_blocks;
    std::map<QString, std::vector<Waiter>> m_waiters;
    /// Last, so that its work ends before the rest goes.
    osm::Workers m_workers{osm::Workers::Priority::Background};
};

} // namespace app
