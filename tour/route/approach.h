#pragma once

#include "tour/network/road_graph.h"

namespace tour {

/// A legal way of about this length to the road nearest a point, along that same street where it
/// is long enough. Empty if no road is within reach.
std::vector<Leg> findApproach(const RoadGraph &graph, Vec2 point, double reachM, double lengthM);

} // namespace tour
