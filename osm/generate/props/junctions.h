#pragma once

#include "osm/model/road.h"

namespace osm {

/// A node at which three or more stretches of roads and paths meet.
struct Junction {
    struct Branch {
        const Road *road = nullptr;
        Vec2 direction; ///< away from the node
    };

    Vec3 at;
    std::vector<Branch> branches; ///< clockwise
};

/// By node id. They point into the roads.
std::vector<Junction> junctionsOf(const std::vector<Road> &roads);

} // namespace osm
