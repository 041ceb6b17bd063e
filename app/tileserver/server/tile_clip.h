#pragma once

#include "osm/store/store.h"
#include "osm/tiles/tile_id.h"

namespace app {

/// How much of the map a style needs for its tiles.
struct TileNeeds {
    int blockSide = 1; ///< tiles rendered at once, each way
    double margin = 0; ///< of a tile, around the block
    int firstLaneZoom = 0;
};

/// What the block of tiles from a corner shows of a store, within the square around `mapped`.
osm::Clip clipForTiles(const osm::Store &store, const osm::Crop &mapped, osm::TileId corner,
                       const TileNeeds &needs);

} // namespace app
