#pragma once

#include "tour/network/road_graph.h"

namespace tour {

/// The longest road that can be followed legally, joined across its ways. Tunnels are left out,
/// since they are not drawn.
std::vector<Leg> findLongestRoad(const RoadGraph &graph);

} // namespace tour
