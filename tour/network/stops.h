#pragma once

#include "osm/geometry/box_index.h"
#include "tour/network/road_graph.h"

#include <span>

namespace tour {

/// A place on an edge that may stand for a point near it.
struct Berth {
    int edge = 0;
    double alongM = 0;
    double offM = 0; ///< from the point
};

/// A point that a route must pass, at any one of its berths.
struct Stop {
    std::vector<Berth> berths;
    double farthestM = osm::Box::infinity; ///< by road, from the stop before
};

class BerthFinder {
public:
    explicit BerthFinder(const RoadGraph &graph);

    /// Those within `reachM` that are at most `slackM` farther off than the nearest.
    std::vector<Berth> around(Vec2 point, double reachM, double slackM) const;

private:
    const RoadGraph &m_graph;
    osm::BoxIndex m_index;
};

/// In meters of detour.
struct StopCosts {
    double perMeterOff = 0;
    double turningBack = 0;
};

struct StopRoute {
    std::vector<Leg> legs;
    std::size_t reached = 0; ///< how many of the stops the legs pass
};

/// The best legal route through the stops in order, or through as many as can be reached. It turns
/// back only at a stop.
StopRoute routeThrough(const RoadGraph &graph, std::span<const Stop> stops, StopCosts costs);

} // namespace tour
