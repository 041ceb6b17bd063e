#include "tour/network/lane_use.h"

namespace tour {

int laneCount(const osm::Road &road)
{
    return std::max(1, road.isOneway ? road.lanes : road.lanes / 2);
}

LaneUse LaneUse::of(const GraphEdge &edge, osm::Travel travel, osm::Side townSide, int lane)
{
    return {travel, edge.rules->side.value_or(townSide), edge.isBackward,
            edge.rules->flow[travel] == osm::WayRules::Flow::Both, lane};
}

LaneUse LaneUse::usual(const GraphEdge &edge, osm::Travel travel, osm::Side townSide)
{
    return of(edge, travel, townSide, laneCount(*edge.road) / 2);
}

double LaneUse::offsetM(const osm::Road &road) const
{
    constexpr double leastM = 0.45; // keeps the two legs of a U-turn apart
    const std::size_t own = (side == osm::Side::Left) == isBackward; // among the margins
    if (travel == osm::Travel::Foot && road.margins.sidewalksM[own] > 0 && !road.isTunnel
        && !road.isPassage)
        return road.widthM / 2 + road.margins.sidewalksM[own] / 2;
    if (travel != osm::Travel::Car && road.roadClass <= osm::RoadClass::Service)
        return std::max(road.widthM / 2 - road.margins.parkingM[own] - 0.8, leastM);
    const int lanes = std::max(road.lanes, isTwoWay ? 2 : 1);
    const int inner = isTwoWay ? lanes - laneCount(road) : 0;
    const double outM =
        (inner + lane + 0.5 - lanes / 2.0) * road.margins.laneWidthM(road.widthM, lanes);
    return (own == 0 ? 1 : -1) * road.margins.shiftM() + (isTwoWay ? std::max(outM, leastM) : outM);
}

} // namespace tour
