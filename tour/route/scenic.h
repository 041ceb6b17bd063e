#pragma once

#include "tour/network/road_graph.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

struct ScenicRoute {
    std::vector<Leg> legs;
    double housedShare = 0; ///< of its length, with houses on both sides
};

/// The finest legal route of 1 to 2 km, or a shorter one where the network has none. It never
/// enters a tunnel, turns back or comes to a junction twice.
ScenicRoute findScenicRoute(const RoadGraph &graph, const osm::Crop &crop,
                            const Obstacles &obstacles, osm::Travel travel);

} // namespace tour
