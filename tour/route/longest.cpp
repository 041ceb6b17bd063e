#include "tour/route/longest.h"

namespace tour {
namespace {

/// How badly an exit continues the same road; nothing if it is another road.
std::optional<double> discontinuity(const RoadGraph &graph, const GraphEdge &edge,
                                    const GraphEdge &exit)
{
    const double turnDeg = std::abs(turnBetweenDeg(edge, exit));
    if (exit.road->isTunnel || (turnDeg > 110 && exit.road != edge.road))
        return {};
    const bool isNamesake = exit.road->name == edge.road->name;
    if (exit.road == edge.road || (isNamesake && !edge.road->name.isEmpty()))
        return turnDeg;
    const bool isAlike = isNamesake && exit.road->roadClass == edge.road->roadClass;
    const bool isUnnamed = edge.road->name.isEmpty() || exit.road->name.isEmpty();
    if ((isAlike && turnDeg < 35) || (isUnnamed && !graph.isJunction(edge.to)))
        return 180 + turnDeg;
    return {};
}

/// `passedBy` holds, for each node, the first edge of the last road that was followed through it.
std::vector<Leg> followRoad(const RoadGraph &graph, int first, std::vector<int> &passedBy)
{
    Trail trail;
    int step = -1;
    for (int next = first; next >= 0;) {
        const GraphEdge &edge = graph.edge(next);
        step = trail.add({next, 0, edge.lengthM}, step);
        passedBy[edge.from] = first;
        next = -1;
        if (passedBy[edge.to] == first)
            break;
        double least = osm::Box::infinity;
        for (const int exit : graph.exits(edge.to)) {
            const std::optional<double> cost = discontinuity(graph, edge, graph.edge(exit));
            if (cost && *cost < least && graph.allows(trail, step, exit)) {
                least = *cost;
                next = exit;
            }
        }
    }
    return trail.legsTo(step);
}

} // namespace

std::vector<Leg> findLongestRoad(const RoadGraph &graph)
{
    constexpr double tieM = 1e-6; // keeps a two-way road in the direction it was drawn
    std::vector<Leg> longest;
    double longestM = 0;
    std::vector<int> passedBy(graph.nodeCount(), -1);
    for (int first = 0; first < std::ssize(graph.edges()); ++first) {
        if (graph.edge(first).road->isTunnel)
            continue;
        std::vector<Leg> legs = followRoad(graph, first, passedBy);
        if (lengthOf(legs) > longestM + tieM) {
            longestM = lengthOf(legs);
            longest = std::move(legs);
        }
    }
    return longest;
}

} // namespace tour
