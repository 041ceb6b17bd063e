#include "tour/network/stops.h"

#include <queue>
#include <set>

namespace tour {
namespace {

Berth nearestBerth(const RoadGraph &graph, int edge, Vec2 point)
{
    const std::vector<Vec3> &points = graph.edge(edge).points;
    Berth nearest{edge, 0, osm::Box::infinity};
    double passedM = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 from = points[i - 1].xy();
        const Vec2 to = points[i].xy();
        const double fraction = nearestFraction(point, from, to);
        if (const double offM = distance(point, mix(from, to, fraction)); offM < nearest.offM)
            nearest = {edge, passedM + fraction * distance(from, to), offM};
        passedM += distance(from, to);
    }
    return nearest;
}

/// Meters of detour that one meter of an edge is worth avoiding.
double costPerMeter(const GraphEdge &edge)
{
    const bool isMinor = edge.road->roadClass == osm::RoadClass::Service
                         || edge.road->roadClass == osm::RoadClass::Steps;
    const bool isHidden = edge.road->isTunnel || edge.road->isPassage;
    return 1 + (isMinor ? 0.3 : 0) + (edge.rules->isAisle ? 1 : 0) + (edge.isLimited ? 0.6 : 0)
           + (isHidden ? 1.5 : 0);
}

/// Dijkstra's search over edges, with one layer for each stop that has been passed.
class StopSearch {
public:
    StopSearch(const RoadGraph &graph, std::span<const Stop> stops, StopCosts costs)
        : m_graph(graph), m_stops(stops), m_costs(costs)
    {
        for (const Berth &berth : stops.front().berths) {
            m_queue.push({.costM = berth.offM * costs.perMeterOff,
                          .reached = 1,
                          .isAtStop = true,
                          .leg = {berth.edge, berth.alongM, berth.alongM}});
        }
    }

    StopRoute run()
    {
        std::size_t reached = 0;
        int bestStep = -1;
        while (!m_queue.empty() && reached < m_stops.size()) {
            const Label label = m_queue.top();
            m_queue.pop();
            if (!m_settled.insert(label.key()).second)
                continue;
            const int step = m_trail.add(label.leg, label.previous);
            if (label.reached > reached) {
                reached = label.reached;
                bestStep = step;
            }
            if (reached < m_stops.size())
                label.isAtStop ? leaveStop(label, step) : leaveNode(label, step);
        }
        return {m_trail.legsTo(bestStep), reached};
    }

private:
    struct Label {
        double costM = 0;
        std::size_t reached = 0;
        bool isAtStop = false;
        Leg leg;
        int previous = -1;
        /// The edge that led onto the via ways of a restriction, which decides the turns ahead.
        int approach = -1;
        double sinceStopM = 0;

        std::tuple<std::size_t, bool, int, int> key() const
        {
            return {reached, isAtStop, leg.edge, approach};
        }
        bool operator<(const Label &other) const
        {
            return std::tuple(other.costM, other.key(), other.previous)
                   < std::tuple(costM, key(), previous);
        }
    };

    void leaveStop(Label label, int step)
    {
        const GraphEdge &edge = m_graph.edge(label.leg.edge);
        label.sinceStopM = 0;
        enter(label, step, label.leg.edge, label.leg.toM);
        if (edge.reverse >= 0 && label.reached > 1) {
            label.costM += m_costs.turningBack;
            enter(label, step, edge.reverse, edge.lengthM - label.leg.toM);
        }
    }

    void leaveNode(const Label &label, int step)
    {
        constexpr double rightAngleCostM = 12;
        const GraphEdge &edge = m_graph.edge(label.leg.edge);
        for (const int exit : m_graph.exits(edge.to)) {
            if (!m_graph.allows(m_trail, step, exit))
                continue;
            Label next = label;
            next.costM +=
                rightAngleCostM * std::pow(turnBetweenDeg(edge, m_graph.edge(exit)) / 90, 2);
            if (!m_graph.isViaWay(exit))
                next.approach = -1;
            else if (label.approach < 0)
                next.approach = label.leg.edge;
            enter(next, step, exit, 0);
        }
    }

    void enter(const Label &label, int step, int edge, double fromM)
    {
        const Stop &stop = m_stops[label.reached];
        const auto push = [&](double toM, const Berth *berth) {
            const double costM = (toM - fromM) * costPerMeter(m_graph.edge(edge))
                                 + (berth ? berth->offM * m_costs.perMeterOff : 0);
            const double sinceStopM = label.sinceStopM + toM - fromM;
            if (sinceStopM <= stop.farthestM) {
                m_queue.push({label.costM + costM,
                              label.reached + (berth ? 1 : 0),
                              berth != nullptr,
                              {edge, fromM, toM},
                              step,
                              label.approach,
                              sinceStopM});
            }
        };
        push(m_graph.edge(edge).lengthM, nullptr);
        for (const Berth &berth : stop.berths) {
            if (berth.edge == edge && berth.alongM >= fromM)
                push(berth.alongM, &berth);
        }
    }

    const RoadGraph &m_graph;
    std::span<const Stop> m_stops;
    StopCosts m_costs;
    Trail m_trail;
    std::priority_queue<Label> m_queue;
    std::set<std::tuple<std::size_t, bool, int, int>> m_settled;
};

} // namespace

BerthFinder::BerthFinder(const RoadGraph &graph) : m_graph(graph)
{
    std::vector<osm::Box> boxes;
    for (const GraphEdge &edge : graph.edges()) {
        osm::Box &box = boxes.emplace_back();
        for (const Vec3 &point : edge.points)
            box.add(point.xy());
    }
    m_index = osm::BoxIndex(boxes);
}

std::vector<Berth> BerthFinder::around(Vec2 point, double reachM, double slackM) const
{
    std::vector<Berth> berths;
    double farthestM = reachM;
    for (const std::uint32_t edge : m_index.touching(osm::Box::around(point, reachM))) {
        berths.push_back(nearestBerth(m_graph, int(edge), point));
        farthestM = std::min(farthestM, berths.back().offM + slackM);
    }
    std::erase_if(berths, [&](const Berth &berth) { return berth.offM > farthestM; });
    return berths;
}

StopRoute routeThrough(const RoadGraph &graph, std::span<const Stop> stops, StopCosts costs)
{
    return StopSearch(graph, stops, costs).run();
}

} // namespace tour
