#pragma once

#include "tour/network/road_graph.h"
#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace tour {

/// What driving along an edge is worth. The unit is a meter of street with houses on both sides.
struct EdgeWorth {
    double worthM = 0;
    double housedM = 0; ///< the length with houses on both sides
};

/// One for each edge.
std::vector<EdgeWorth> rateScenery(const RoadGraph &graph, const osm::Crop &crop,
                                   const Obstacles &obstacles, osm::Travel travel);

/// Where the finest stretch of this length begins, within a part of a route. Only the town's core
/// is surveyed; beyond it, a straight road is best.
double finestStartM(const Route &route, Stretch within, double lengthM, const Obstacles &obstacles);

/// What it is worth to begin with an edge: the camera wants a straight, open street to land in.
double rateStartM(const RoadGraph &graph, int edge, const Obstacles &obstacles);

} // namespace tour
