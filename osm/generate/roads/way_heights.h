#pragma once

#include "osm/generate/roads/way_graph.h"
#include "osm/model/terrain.h"

namespace osm {

/// Gives the ways the heights that the ground should be graded to: those of the land, smoothed.
void planHeights(Ways &ways, const WayGraph &graph, const Terrain &terrain);

/// Lays the ways on the graded terrain, with bridges and tunnels straight from end to end.
void seatWays(Ways &ways, const WayGraph &graph, const Terrain &terrain);

} // namespace osm
