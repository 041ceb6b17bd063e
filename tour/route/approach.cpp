#include "tour/route/approach.h"

#include "tour/network/stops.h"
#include <set>

namespace tour {
namespace {

bool isSameStreet(const GraphEdge &a, const GraphEdge &b)
{
    return a.road->id == b.road->id || (!a.road->name.isEmpty() && a.road->name == b.road->name);
}

bool isLegal(const RoadGraph &graph, const std::vector<Leg> &legs)
{
    Trail trail;
    int step = -1;
    for (const Leg &leg : legs) {
        if (step >= 0 && !graph.allows(trail, step, leg.edge))
            return false;
        step = trail.add(leg, step);
    }
    return true;
}

/// In degrees of turning.
double costOfEntry(const GraphEdge &entry, const GraphEdge &edge)
{
    const bool isLesser =
        entry.road->roadClass > std::max(edge.road->roadClass, osm::RoadClass::LivingStreet)
        || entry.rules->isAisle;
    return std::abs(turnBetweenDeg(entry, edge)) + (isSameStreet(entry, edge) ? 0 : 100)
           + (isLesser ? 150 : 0);
}

/// `entries` holds, for each node, the edges that lead into it.
std::vector<Leg> traceBack(const RoadGraph &graph, const std::vector<std::vector<int>> &entries,
                           const Berth &end, double lengthM)
{
    std::vector<Leg> legs{{end.edge, std::max(0.0, end.alongM - lengthM), end.alongM}};
    std::set<int> passed{graph.edge(end.edge).to};
    while (lengthOf(legs) < lengthM - 1) {
        const GraphEdge &edge = graph.edge(legs.front().edge);
        passed.insert(edge.from);
        std::vector<int> choices = entries[edge.from];
        std::ranges::stable_sort(choices, {},
                                 [&](int entry) { return costOfEntry(graph.edge(entry), edge); });
        const auto leadsOn = [&](int choice) {
            const GraphEdge &entry = graph.edge(choice);
            std::vector<Leg> longer = legs;
            longer.insert(
                longer.begin(),
                {choice, std::max(0.0, entry.lengthM + lengthOf(legs) - lengthM), entry.lengthM});
            if (entry.road->isTunnel || passed.contains(entry.from) || !isLegal(graph, longer))
                return false;
            legs = std::move(longer);
            return true;
        };
        if (std::ranges::none_of(choices, leadsOn))
            break;
    }
    std::erase_if(legs, [](const Leg &leg) { return leg.toM <= leg.fromM; });
    return legs;
}

} // namespace

std::vector<Leg> findApproach(const RoadGraph &graph, Vec2 point, double reachM, double lengthM)
{
    constexpr double slackM = 0.5;
    std::vector<std::vector<int>> entries(graph.nodeCount());
    for (int edge = 0; edge < std::ssize(graph.edges()); ++edge)
        entries[graph.edge(edge).to].push_back(edge);

    std::vector<Leg> best;
    double bestWorth = 0;
    for (const Berth &berth : BerthFinder(graph).around(point, reachM, slackM)) {
        std::vector<Leg> legs = traceBack(graph, entries, berth, lengthM);
        double worth = 0;
        for (const Leg &leg : legs)
            worth += (leg.toM - leg.fromM)
                     * (isSameStreet(graph.edge(leg.edge), graph.edge(berth.edge)) ? 2 : 1);
        if (worth > bestWorth + 1e-6) {
            bestWorth = worth;
            best = std::move(legs);
        }
    }
    return best;
}

} // namespace tour
