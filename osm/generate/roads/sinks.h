#pragma once

#include "osm/generate/roads/way_graph.h"
#include "osm/geometry/region.h"
#include "osm/model/terrain.h"

namespace osm {

/// Lowers tunnels and sunken railways until the ground can pass over them, and turns their
/// approaches into ramps.
void sinkWays(Ways &ways, const WayGraph &graph, const Region &water, const Terrain &terrain);

} // namespace osm
