#pragma once

#include "scene/tiles/tile_land.h"

namespace scene {

/// Position and normal are in the renderer's axes; v is 0 at the tile's north edge.
struct TileVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 2> uv;
};

struct TileMesh {
    int cells = 0; ///< along each side
    /// The surface row by row from the northwest, then the skirt's hem.
    std::vector<TileVertex> vertices;
    std::vector<std::uint16_t> indices;
    Vec2 origin; ///< vertices and bounds count from it; whole meters, which a float holds exactly
    Bounds bounds;
};

/// The tile's ground, with a skirt that hides the gaps to coarser and finer neighbors.
TileMesh meshTile(const TileLand &land, TileId tile);

} // namespace scene
