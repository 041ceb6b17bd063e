#pragma once

#include "osm/store/store.h"
#include "osm/tiles/tile_id.h"

namespace app {

/// What `side` × `side` tiles from a corner show of a store, within the square around `mapped`.
osm::Clip clipForTiles(const osm::Store &store, const osm::Crop &mapped, osm::TileId corner,
                       int side);

} // namespace app
