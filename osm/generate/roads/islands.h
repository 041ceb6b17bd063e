#pragma once

#include "osm/generate/roads/way_graph.h"

namespace osm {

/// Where divided streets cross, their centerlines enclose a small face that is all carriageway.
std::vector<Facet> pavedIslands(const WayGraph &graph, const Box &box);

} // namespace osm
