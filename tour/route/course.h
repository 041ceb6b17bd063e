#pragma once

#include "tour/network/road_graph.h"

namespace tour {

/// The line that a route follows, before it is given a lane and rounded.
struct Course {
    /// What lies between a point and the one before it.
    struct Link {
        const GraphEdge *edge = nullptr; ///< null off the roads
        bool isFromJunction = false;
        bool isFromExit = false; ///< a street leaves the roundabout where it starts
        bool isGap = false;
    };

    std::vector<Vec3> points;
    std::vector<Link> links; ///< one for each point

    void add(const Vec3 &point, Link link);
    void add(const RoadGraph &graph, const std::vector<Leg> &legs);
};

} // namespace tour
