#pragma once

#include "osm/model/terrain.h"
#include "osm/tiles/tile_id.h"
#include "scene/mesh/mesh.h"

namespace scene {

using osm::TileId;

/// The land that tiles are laid on.
struct TileLand {
    osm::Projection projection;
    osm::Terrain terrain;

    /// `uv` runs from 0 to 1, east and south from the tile's northwest corner.
    Vec2 pointOf(TileId tile, Vec2 uv) const;
    double widthM(TileId tile) const;
    osm::Box footprintOf(TileId tile) const;

    /// Holds the tile's ground, unless that has a peak or pit steeper than 55° on all sides.
    Bounds boundsOf(TileId tile) const;
};

} // namespace scene
