#pragma once

#include "app/tileserver/server/map_feature.h"
#include "osm/model/gist.h"
#include "osm/tiles/tile_id.h"

#include <memory>

namespace app {

/// Draws features in one style with Mapnik, whose headers are slow to compile and stay behind this
/// class. Safe to use from several threads at once.
class MapRenderer {
public:
    /// `style` names a file of resources/styles. Throws osm::Error.
    MapRenderer(const QString &style, const osm::Gist &gist);
    ~MapRenderer();

    /// The PNG files of `side` × `side` tiles, row by row from `corner`. No label crosses the
    /// block's edge.
    QByteArrayList render(MapLayers layers, osm::TileId corner, int side) const;

private:
    struct Prototype;
    std::unique_ptr<Prototype> m_prototype;
    osm::Projection m_projection;
};

} // namespace app
