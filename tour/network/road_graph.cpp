#include "tour/network/road_graph.h"

#include "tour/curves/samples.h"

#include <set>

namespace tour {
namespace {

using Flow = osm::WayRules::Flow;

bool lists(const std::vector<std::int64_t> &ways, std::int64_t way)
{
    return std::ranges::find(ways, way) != ways.end();
}

std::vector<std::pair<const osm::Road *, const osm::WayRules *>>
openRoads(const osm::Network &network, std::optional<osm::Travel> travel)
{
    std::vector<std::pair<const osm::Road *, const osm::WayRules *>> roads;
    for (const osm::Road &road : network.roads) {
        const auto way = network.ways.find(road.id);
        if (way != network.ways.end() && road.points.size() >= 2
            && (!travel || way->second.access[*travel] != osm::Access::Closed))
            roads.emplace_back(&road, &way->second);
    }
    return roads;
}

/// Bearings are taken over some meters, since the last segment before a junction is often askew.
void measure(GraphEdge &edge)
{
    constexpr double sightM = 8;
    const std::vector<double> distancesM = distancesAlong(edge.points);
    const auto pointAt = [&](double alongM) {
        return linearAt(edge.points, positionOf(distancesM, alongM)).xy();
    };
    edge.lengthM = distancesM.back();
    edge.startBearingDeg = bearingDeg(pointAt(sightM) - edge.points.front().xy());
    edge.endBearingDeg = bearingDeg(edge.points.back().xy() - pointAt(edge.lengthM - sightM));
}

GraphEdge reversed(GraphEdge edge)
{
    std::ranges::reverse(edge.points);
    std::swap(edge.from, edge.to);
    edge.isBackward = true;
    edge.startBearingDeg = std::exchange(edge.endBearingDeg, edge.startBearingDeg + 180) + 180;
    return edge;
}

} // namespace

int Trail::add(const Leg &leg, int previous)
{
    m_steps.push_back({leg, previous});
    return int(m_steps.size()) - 1;
}

std::vector<Leg> Trail::legsTo(int step) const
{
    std::vector<Leg> legs;
    for (; step >= 0; step = m_steps[step].previous)
        legs.push_back(m_steps[step].leg);
    std::ranges::reverse(legs);
    return legs;
}

RoadGraph::RoadGraph(const osm::Network &network, std::optional<osm::Travel> travel)
{

    const auto roads = openRoads(network, travel);
    std::unordered_map<std::int64_t, int> uses;
    for (const auto &[road, rules] : roads) {
        for (const std::int64_t id : road->nodeIds)
            ++uses[id];
    }

    std::unordered_map<std::int64_t, int> nodeIndexes;
    const auto nodeFor = [&](std::int64_t id) {
        if (id != 0 && nodeIndexes.contains(id))
            return nodeIndexes[id];
        const auto barrier = network.barriers.find(id);
        const bool isBarrier = travel && barrier != network.barriers.end();
        m_nodes.push_back({id, isBarrier ? barrier->second[*travel] : osm::Access::Open});
        return nodeIndexes[id] = nodeCount() - 1;
    };
    for (const auto &[road, rules] : roads) {
        const std::vector<std::int64_t> &ids = road->nodeIds;
        for (std::size_t first = 0, last = 1; last < ids.size(); ++last) {
            const std::int64_t id = ids[last];
            if (last + 1 < ids.size()
                && (id == 0 || (uses[id] == 1 && !network.barriers.contains(id))))
                continue;
            addStretch({.road = road,
                        .rules = rules,
                        .points = {&road->points[first], &road->points[last] + 1},
                        .from = nodeFor(ids[first]),
                        .to = nodeFor(id),
                        .isLimited = travel && rules->access[*travel] == osm::Access::Limited},
                       travel ? rules->flow[*travel] : Flow::Both);
            first = last;
        }
    }

    for (const osm::TurnRestriction &restriction : network.restrictions) {
        if (restriction.travel != travel)
            continue;
        for (const std::int64_t way : restriction.fromWays)
            m_byFromWay.emplace(way, &restriction);
        for (const std::int64_t way : restriction.viaWays)
            m_byViaWay.emplace(way, &restriction);
    }
}

void RoadGraph::addStretch(GraphEdge edge, Flow flow)
{
    measure(edge);
    ++m_nodes[edge.from].degree;
    ++m_nodes[edge.to].degree;
    const auto add = [this](GraphEdge directed, int reverse) {
        directed.reverse = reverse;
        directed.isLimited |= m_nodes[directed.to].access == osm::Access::Limited;
        m_nodes[directed.from].exits.push_back(int(m_edges.size()));
        m_edges.push_back(std::move(directed));
    };
    const int index = int(m_edges.size());
    if (flow != Flow::Backward)
        add(edge, flow == Flow::Both ? index + 1 : -1);
    if (flow != Flow::Forward)
        add(reversed(std::move(edge)), flow == Flow::Both ? index : -1);
}

bool RoadGraph::allows(const Trail &trail, int step, int exit) const
{
    const int edge = trail[step].leg.edge;
    if (exit == m_edges[edge].reverse || m_nodes[m_edges[edge].to].access == osm::Access::Closed)
        return false;
    const auto anyOf = [&](const Restrictions &restrictions, auto isBroken) {
        const auto [first, last] = restrictions.equal_range(wayOf(edge));
        return std::any_of(first, last, [&](const auto &entry) { return isBroken(*entry.second); });
    };
    return !anyOf(m_byFromWay, [&](const auto &rule) { return breaksAtStart(rule, edge, exit); })
           && !anyOf(m_byViaWay,
                     [&](const auto &rule) { return breaksOnViaWay(rule, trail, step, exit); });
}

bool RoadGraph::breaksAtStart(const osm::TurnRestriction &restriction, int edge, int exit) const
{
    const Node &node = m_nodes[m_edges[edge].to];
    if (restriction.viaWays.empty()) {
        return node.id == restriction.viaNode
               && lists(restriction.toWays, wayOf(exit)) != restriction.isOnly;
    }
    const auto isVia = [&](int other) { return lists(restriction.viaWays, wayOf(other)); };
    return restriction.isOnly && !isVia(exit) && std::ranges::any_of(node.exits, isVia);
}

bool RoadGraph::breaksOnViaWay(const osm::TurnRestriction &restriction, const Trail &trail,
                               int step, int exit) const
{
    if (lists(restriction.viaWays, wayOf(exit)))
        return false;
    std::set<std::int64_t> passed;
    for (; step >= 0 && lists(restriction.viaWays, wayOf(trail[step].leg.edge));
         step = trail[step].previous)
        passed.insert(wayOf(trail[step].leg.edge));
    if (step < 0 || !lists(restriction.fromWays, wayOf(trail[step].leg.edge)))
        return false;
    const bool isTheTurn =
        passed.size() == restriction.viaWays.size() && lists(restriction.toWays, wayOf(exit));
    return isTheTurn != restriction.isOnly;
}

double lengthOf(const std::vector<Leg> &legs)
{
    double lengthM = 0;
    for (const Leg &leg : legs)
        lengthM += leg.toM - leg.fromM;
    return lengthM;
}

} // namespace tour
