#include "tour/route/course.h"

#include "tour/curves/samples.h"

namespace tour {
namespace {

/// A track's graph is open in every direction, so the rules are asked again. Paths and driveways do
/// not count as exits.
bool isStreetOut(const GraphEdge &edge)
{
    using enum osm::WayRules::Flow;
    const osm::WayRules &rules = *edge.rules;
    return !rules.isRoundabout && !rules.isAisle
           && rules.access[osm::Travel::Car] != osm::Access::Closed
           && rules.flow[osm::Travel::Car] != (edge.isBackward ? Forward : Backward);
}

} // namespace

void Course::add(const Vec3 &point, Link link)
{
    if (points.empty() || distance(points.back().xy(), point.xy()) > 1e-3) {
        points.push_back(point);
        links.push_back(link);
    }
}

void Course::add(const RoadGraph &graph, const std::vector<Leg> &legs)
{
    for (const Leg &leg : legs) {
        const GraphEdge &edge = graph.edge(leg.edge);
        const std::vector<double> distancesM = distancesAlong(edge.points);
        add(linearAt(edge.points, positionOf(distancesM, leg.fromM)), {});
        bool isFromJunction = leg.fromM == 0 && graph.isJunction(edge.from);
        bool isFromExit = leg.fromM == 0 && edge.rules->isRoundabout
                          && std::ranges::any_of(graph.exits(edge.from), [&](int exit) {
                                 return isStreetOut(graph.edge(exit));
                             });
        for (std::size_t i = 0; i < edge.points.size(); ++i) {
            if (distancesM[i] > leg.fromM && distancesM[i] < leg.toM)
                add(edge.points[i], {&edge, std::exchange(isFromJunction, false),
                                     std::exchange(isFromExit, false)});
        }
        add(linearAt(edge.points, positionOf(distancesM, leg.toM)),
            {&edge, isFromJunction, isFromExit});
    }
}

} // namespace tour
