#pragma once

#include "tour/network/road_graph.h"
#include "tour/traffic/line.h"
#include "tour/traffic/tract.h"

#include <deque>

namespace tour {

/// The edges that a line follows.
struct Itinerary {
    std::deque<int> edges;
    int variant = 0; ///< it picks the lane, or the side of the street

    static bool walksLeft(int variant) { return variant % 2 == 0; }
};

/// Turns itineraries into smooth lines in their lanes.
class LineShaper {
public:
    LineShaper(const RoadGraph &graph, const Tract &tract, osm::Travel travel, osm::Side side);

    /// Copies of `line`, one for each stretch that nothing blocks.
    std::vector<Line> shape(const Itinerary &itinerary, const Line &line);

private:
    struct Lane {
        std::vector<Vec3> points; ///< about a meter apart
        double leftM = 0;
    };
    /// A line before it is cut, with the edge that each point comes from.
    struct Sketch {
        std::vector<Vec3> points;
        std::vector<const GraphEdge *> edges;
    };

    const Lane &laneOf(int edge, Line::Mode mode, int variant);
    Lane laneAt(const GraphEdge &edge, double leftM, Line::Mode mode) const;
    Lane walkwayOf(const GraphEdge &edge, bool isLeft) const;
    Sketch sketch(const Itinerary &itinerary, Line::Mode mode);
    void findHalts(Line &line) const;

    const RoadGraph &m_graph;
    const Tract &m_tract;
    osm::Travel m_travel;
    osm::Side m_side;
    osm::BoxIndex m_stopLines;
    std::map<std::pair<int, int>, Lane> m_lanes;
};

} // namespace tour
