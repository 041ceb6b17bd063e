#include "tour/route/scenic.h"

#include "tour/route/scenery.h"

#include <queue>

namespace tour {
namespace {

/// Rounded corners shorten a route, so these keep clear of 1 and 2 km.
constexpr double shortestScenicM = 1080;
constexpr double idealScenicM = 1550;
constexpr double longestScenicM = 1940;

constexpr double bandM = 60;
constexpr int beamWidth = 350;
constexpr int routesPerEdge = 2;
constexpr double sharpestTurnDeg = 125;
constexpr double rightAngleWorthM = -30;
constexpr double doublingBackWorthM = -400;

/// A beam search: routes of about the same length compete, and the best of each band grow on.
class ScenicSearch {
public:
    ScenicSearch(const RoadGraph &graph, const osm::Crop &crop, const Obstacles &obstacles,
                 osm::Travel travel)
        : m_graph(graph), m_sceneries(rateScenery(graph, crop, obstacles, travel))
    {
        for (const GraphEdge &edge : graph.edges()) {
            const Vec2 from = edge.points.front().xy();
            const Vec2 to = edge.points.back().xy();
            m_chords.push_back({from, to, normalized(to - from), edge.from});
        }
        for (int edge = 0; edge < std::ssize(graph.edges()); ++edge) {
            if (!graph.edge(edge).road->isTunnel)
                offer({.worthM = rateStartM(graph, edge, obstacles)}, -1, edge);
        }
    }

    ScenicRoute run()
    {
        for (std::priority_queue<Candidate> &band : m_bands) {
            std::vector<int> visits(m_graph.edges().size());
            // Among short blocks, a whole beam can grow without leaving its band.
            const auto isDyingOut = [&] {
                return &band != &m_bands.back() && std::next(&band)->size() < beamWidth / 4;
            };
            for (int grown = 0; (grown < beamWidth || isDyingOut()) && !band.empty();) {
                const Candidate candidate = band.top();
                band.pop();
                if (++visits[candidate.leg.edge] <= routesPerEdge) {
                    grow(candidate);
                    ++grown;
                }
            }
        }
        return {m_trail.legsTo(m_bestStep), m_bestHousedShare};
    }

private:
    struct Candidate {
        Leg leg;
        int previous = -1;
        double lengthM = 0;
        double worthM = 0;
        double housedM = 0;

        /// Within a band, being a little longer is no merit.
        double rank() const { return worthM - 0.8 * lengthM; }
        bool operator<(const Candidate &other) const
        {
            return std::tuple(rank(), other.leg.edge, other.previous)
                   < std::tuple(other.rank(), leg.edge, previous);
        }
    };
    struct Chord {
        Vec2 from;
        Vec2 to;
        Vec2 direction;
        int fromNode = 0;
    };

    static double merit(const Candidate &route)
    {
        const double shortfall = std::max(0.0, 1 - route.lengthM / shortestScenicM);
        return route.worthM / std::max(route.lengthM, shortestScenicM / 4)
               + 0.3 * std::min(route.lengthM / idealScenicM, 1.0)
               - (shortfall > 0 ? 0.8 + 3 * shortfall : 0);
    }

    void offer(Candidate route, int step, int edge)
    {
        const double wholeM = m_graph.edge(edge).lengthM;
        const bool isTooLong = route.lengthM + wholeM > longestScenicM;
        if (isTooLong && route.lengthM >= shortestScenicM)
            return;
        const double usedM = isTooLong ? idealScenicM - route.lengthM : wholeM;
        const double share = isTooLong ? usedM / wholeM : 1;
        route = {{edge, 0, usedM},
                 step,
                 route.lengthM + usedM,
                 route.worthM + share * m_sceneries[edge].worthM,
                 route.housedM + share * m_sceneries[edge].housedM};
        m_bands[std::size_t(route.lengthM / bandM)].push(route);
    }

    void grow(const Candidate &route)
    {
        const int step = m_trail.add(route.leg, route.previous);
        if (route.lengthM > 0 && (m_bestStep < 0 || merit(route) > m_bestMerit)) {
            m_bestStep = step;
            m_bestMerit = merit(route);
            m_bestHousedShare = route.housedM / route.lengthM;
        }
        const GraphEdge &edge = m_graph.edge(route.leg.edge);
        if (route.leg.toM < edge.lengthM || edge.from == edge.to)
            return;
        for (const int exit : m_graph.exits(edge.to)) {
            const double turnDeg = std::abs(turnBetweenDeg(edge, m_graph.edge(exit)));
            if (turnDeg > sharpestTurnDeg || m_graph.edge(exit).road->isTunnel
                || !m_graph.allows(m_trail, step, exit))
                continue;
            if (const std::optional<double> noveltyM = noveltyWorthM(step, exit)) {
                Candidate longer = route;
                longer.worthM += *noveltyM + rightAngleWorthM * std::pow(turnDeg / 90, 1.5);
                offer(longer, step, exit);
            }
        }
    }

    /// Nothing if the exit leads to a node already passed. Going back along the other carriageway
    /// of a street is a U-turn too, but so is a hairpin bend, so it is only costly.
    std::optional<double> noveltyWorthM(int step, int exit) const
    {
        constexpr double abreastM = 32;
        const Chord &next = m_chords[exit];
        const Vec2 middle = mix(next.from, next.to, 0.5);
        const int node = m_graph.edge(exit).to;
        if (node == next.fromNode)
            return {};
        double worthM = 0;
        for (; step >= 0; step = m_trail[step].previous) {
            const Chord &passed = m_chords[m_trail[step].leg.edge];
            if (passed.fromNode == node)
                return {};
            if (dot(passed.direction, next.direction) < -0.85
                && distanceToSegment(middle, passed.from, passed.to) < abreastM)
                worthM = doublingBackWorthM;
        }
        return worthM;
    }

    const RoadGraph &m_graph;
    std::vector<EdgeWorth> m_sceneries;
    std::vector<Chord> m_chords;
    std::array<std::priority_queue<Candidate>, std::size_t(longestScenicM / bandM) + 1> m_bands;
    Trail m_trail;
    int m_bestStep = -1;
    double m_bestMerit = 0;
    double m_bestHousedShare = 0;
};

} // namespace

ScenicRoute findScenicRoute(const RoadGraph &graph, const osm::Crop &crop,
                            const Obstacles &obstacles, osm::Travel travel)
{
    return ScenicSearch(graph, crop, obstacles, travel).run();
}

} // namespace tour
