#pragma once

#include "osm/model/massing.h"
#include "osm/model/terrain.h"
#include "osm/store/selection.h"

namespace osm {

/// Seats the blocks and finds the woods. Where the blocks are too many, low ones that stand
/// together become one.
Massing generateMassing(const Box &square, std::vector<Block> blocks, const Terrain &terrain,
                        const ClipSupply &supply);

} // namespace osm
