#include "tour/traffic/plan_lines.h"

#include "osm/base/parallel.h"
#include "osm/base/random.h"
#include "tour/traffic/line_shape.h"

#include <numeric>
#include <ranges>

namespace tour {

namespace {

using Mode = Line::Mode;
using osm::RoadClass;

/// Actors a second in one direction, by RoadClass, in a town without shops.
struct Demand {
    Mode mode;
    osm::Travel travel;
    std::array<double, 12> perS;
    double inVillage; ///< the share that is left among fields
    double perShop;   ///< the share that each shop nearby adds
    double perLine;   ///< at most
    double halfLengthM;
};

// clang-format off
constexpr std::array<Demand, 4> demands{{
    {Mode::Motor, osm::Travel::Car, {0.22, 0.17, 0.14, 0.1, 0.034, 0.012}, 0.25, 0.06, 0.045, 1600},
    {Mode::Bike, osm::Travel::Bike, {0, 0.005, 0.008, 0.012, 0.01, 0.01, 0, 0.001, 0.003, 0.035, 0.002}, 0.25, 0.1, 0.02, 500},
    {Mode::Foot, osm::Travel::Foot, {0, 0.04, 0.04, 0.035, 0.026, 0.026, 0, 0.003, 0.07, 0.004, 0.024, 0.015}, 0.09, 0.35, 0.06, 220},
    {Mode::Tram, osm::Travel::Car, {0.01, 0, 0, 0.02}, 0.5, 0, 0.02, 3000},
}};
// clang-format on

class LineLayer {
public:
    LineLayer(const Demand &demand, const Tract &tract, osm::Side side)
        : m_demand(demand),
          m_tract(tract),
          m_side(side),
          m_graph(demand.mode == Mode::Tram ? tract.rails() : tract.roads(), demand.travel),
          m_entries(m_graph.nodeCount())
    {
        for (int i = 0; i < std::ssize(m_graph.edges()); ++i) {
            m_entries[m_graph.edge(i).to].push_back(i);
            m_wantedPerS.push_back(wantedOn(m_graph.edge(i)));
        }
        m_leftPerS = m_wantedPerS;
    }

    std::vector<Line> lay()
    {
        // The quiet streets come first, since their lines end up on the busy ones.
        std::vector<int> order(m_wantedPerS.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int edge) {
            return std::pair(m_graph.edge(edge).isBackward && isOnRails(), m_wantedPerS[edge]);
        });
        LineShaper shaper(m_graph, m_tract, m_demand.travel, m_side);
        std::vector<Line> lines;
        for (const int edge : order) {
            while (m_leftPerS[edge] > 0.55 * m_wantedPerS[edge] && m_wantedPerS[edge] > 0) {
                const std::uint64_t seed = m_graph.edge(edge).road->id.seed() * 4099 + lines.size();
                osm::Random random(seed);
                Itinerary itinerary{{edge}, int(random.next() % 6)};
                Line line{.mode = modeOn(m_graph.edge(edge)),
                          .seed = seed,
                          .flowPerS = std::min(m_leftPerS[edge], m_demand.perLine)};
                extend(itinerary, true, random);
                extend(itinerary, false, random);
                for (const int each : itinerary.edges)
                    supply(each, line.flowPerS);
                std::ranges::move(shaper.shape(itinerary, line), std::back_inserter(lines));
            }
        }
        return lines;
    }

private:
    bool isOnRails() const { return m_demand.mode == Mode::Tram; }

    Mode modeOn(const GraphEdge &edge) const
    {
        return isOnRails() && edge.road->roadClass == RoadClass::Motorway ? Mode::Train
                                                                          : m_demand.mode;
    }

    void supply(int edge, double flowPerS)
    {
        m_leftPerS[edge] -= flowPerS;
        // A track is run in one direction only.
        if (isOnRails())
            m_leftPerS[m_graph.edge(edge).reverse] = m_wantedPerS[m_graph.edge(edge).reverse] = 0;
    }

    double wantedOn(const GraphEdge &edge) const
    {
        constexpr double passingM = 4.6;
        const osm::Road &road = *edge.road;
        const Vec2 middle = mix(edge.points.front(), edge.points.back(), 0.5).xy();
        double perS = m_demand.perS[std::size_t(road.roadClass)];
        if (m_demand.mode == Mode::Motor) {
            // Where two cannot pass, all go the same way.
            if (edge.isBackward && edge.reverse >= 0
                && road.widthM - road.margins.takenM() < passingM)
                return 0;
            perS *= std::sqrt(std::max(1, road.isOneway ? road.lanes : road.lanes / 2));
        } else if (m_demand.mode == Mode::Bike && road.roadClass <= RoadClass::Tertiary) {
            perS *= std::ranges::max(road.margins.cycleLanesM) > 0 ? 1.5 : 0.25;
        } else if (m_demand.mode == Mode::Foot && road.roadClass < RoadClass::Service) {
            const bool isQuiet = road.roadClass >= RoadClass::Tertiary && !road.isBridge;
            if (edge.rules->hasSeparateSidewalks || road.isTunnel
                || (!road.margins.hasSidewalk() && !isQuiet))
                return 0;
        }
        if (edge.isLimited || !m_tract.square().intersects(boundsOf(edge.points)))
            return 0;
        return perS * osm::mix(m_demand.inVillage, 1.0, m_tract.densityAt(middle))
               * (1 + m_demand.perShop * std::min(m_tract.shopsNear(middle), 8));
    }

    bool mayFollow(int from, int to, int variant) const
    {
        const GraphEdge &before = m_graph.edge(from);
        const GraphEdge &after = m_graph.edge(to);
        const double turnDeg = turnBetweenDeg(before, after);
        if (std::abs(turnDeg) > (isOnRails() ? 35 : 115) || modeOn(before) != modeOn(after))
            return false;
        // Someone on a sidewalk turns only to that side, and never cuts across the junction.
        const bool isBesideStreet =
            std::min(before.road->roadClass, after.road->roadClass) < RoadClass::Service;
        if (m_demand.mode == Mode::Foot && isBesideStreet
            && turnDeg * (Itinerary::walksLeft(variant) ? 1 : -1) > 40)
            return false;
        Trail trail;
        return m_graph.allows(trail, trail.add({from, 0, before.lengthM}, -1), to);
    }

    /// A line that ends there soon would have its actors vanish in the middle of the town.
    bool leadsOn(int edge, bool isForward, int variant, int depth) const
    {
        const GraphEdge &end = m_graph.edge(edge);
        if (depth == 0
            || !m_tract.square().contains(
                (isForward ? end.points.back() : end.points.front()).xy()))
            return true;
        return std::ranges::any_of(
            isForward ? m_graph.exits(end.to) : m_entries[end.from], [&](int next) {
                return m_wantedPerS[next] > 0
                       && mayFollow(isForward ? edge : next, isForward ? next : edge, variant)
                       && leadsOn(next, isForward, variant, depth - 1);
            });
    }

    void extend(Itinerary &itinerary, bool isForward, osm::Random &random) const
    {
        std::deque<int> &edges = itinerary.edges;
        for (double lengthM = 0; lengthM < m_demand.halfLengthM;) {
            const int last = isForward ? edges.back() : edges.front();
            const GraphEdge &end = m_graph.edge(last);
            int best = -1;
            double bestScore = -osm::Box::infinity;
            for (const int next : isForward ? m_graph.exits(end.to) : m_entries[end.from]) {
                const auto [from, to] = isForward ? std::pair(last, next) : std::pair(next, last);
                if (m_wantedPerS[next] == 0 || !mayFollow(from, to, itinerary.variant)
                    || std::ranges::count(edges, next) > 0)
                    continue;
                const double score =
                    (leadsOn(next, isForward, itinerary.variant, 4) ? 0 : -3)
                    + std::max(m_leftPerS[next] / m_wantedPerS[next], -3.0) + random.between(0, 0.7)
                    - std::abs(turnBetweenDeg(m_graph.edge(from), m_graph.edge(to))) / 130;
                if (score > bestScore) {
                    bestScore = score;
                    best = next;
                }
            }
            // A quiet lane is not flooded with the traffic of a main road.
            if (best < 0 || m_leftPerS[best] < -3 * m_wantedPerS[best] - m_demand.perLine)
                return;
            edges.insert(isForward ? edges.end() : edges.begin(), best);
            lengthM += m_graph.edge(best).lengthM + 1;
        }
    }

    const Demand &m_demand;
    const Tract &m_tract;
    osm::Side m_side;
    RoadGraph m_graph;
    std::vector<std::vector<int>> m_entries;
    std::vector<double> m_wantedPerS;
    std::vector<double> m_leftPerS;
};

} // namespace

LinePlan planLines(const Tract &tract, osm::Side side)
{
    std::array<std::vector<Line>, demands.size()> laid;
    osm::parallelFor(demands.size(),
                     [&](std::size_t i) { laid[i] = LineLayer(demands[i], tract, side).lay(); });
    LinePlan plan{tract.square(), {}, tract.stopLines()};
    for (std::vector<Line> &lines : laid | std::views::reverse)
        std::ranges::move(lines, std::back_inserter(plan.lines));
    return plan;
}

} // namespace tour
