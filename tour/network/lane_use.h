#pragma once

#include "tour/network/road_graph.h"

namespace tour {

/// How a road is traveled.
struct LaneUse {
    osm::Travel travel = osm::Travel::Car;
    osm::Side side = osm::Side::Right;
    bool isBackward = false;
    bool isTwoWay = false;
    int lane = 0; ///< counted from the inner one

    /// `townSide` holds unless the way is an exception.
    static LaneUse of(const GraphEdge &edge, osm::Travel travel, osm::Side townSide, int lane);
    /// In the middle lane, or of two the outer.
    static LaneUse usual(const GraphEdge &edge, osm::Travel travel, osm::Side townSide);

    /// From the centerline toward the driving side.
    double offsetM(const osm::Road &road) const;
    double leftM(const osm::Road &road) const
    {
        return side == osm::Side::Left ? offsetM(road) : -offsetM(road);
    }

    friend bool operator==(const LaneUse &, const LaneUse &) = default;
};

/// Of those that go one way.
int laneCount(const osm::Road &road);

} // namespace tour
