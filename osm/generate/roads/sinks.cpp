#include "osm/generate/roads/sinks.h"

#include "osm/geometry/box_index.h"

namespace osm {

namespace {

constexpr double coverM = Trench::roofM + 0.5;
constexpr double farM = 1000;

double descentGradient(const Arm &arm)
{
    const Way &way = *arm.way;
    if (!way.isDrawn() || way.isBridge)
        return Box::infinity;
    if (way.kind == WayKind::Path)
        return way.roadClass == RoadClass::Steps ? 0.6 : 0.12;
    return way.kind == WayKind::Railway ? 0.03 : 0.08;
}

/// Negated, and 0 in the open.
std::vector<double> distancesFromPortalsM(const WayGraph &graph)
{
    std::vector<double> distancesM(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        distancesM[vertex] =
            graph.countArms(vertex, [](const Way &way) { return !way.isTunnel; }) ? 0 : -farM;
    spread(
        graph, -farM, [](const Arm &arm) { return arm.way->isBored ? 1 : Box::infinity; },
        distancesM);
    return distancesM;
}

/// Calls `visit(lowerVertex, upperVertex)` for both ends of two segments, wherever a way on the
/// ground crosses a tunnel.
template <typename Visit>
void forEachOverhead(const Ways &ways, const Visit &visit)
{
    std::vector<Box> boxes;
    for (const Way &way : ways)
        boxes.push_back(way.isBored ? way.bounds() : Box());
    const BoxIndex tunnels(boxes);
    for (const Way &upper : ways) {
        for (const std::uint32_t index :
             tunnels.touching(upper.isTunnel || upper.isBridge ? Box() : upper.bounds())) {
            const Way &lower = ways[index];
            for (std::size_t i = 1; i < upper.points.size(); ++i) {
                for (std::size_t j = 1; j < lower.points.size(); ++j) {
                    const WayPoint &a = upper.points[i - 1];
                    const WayPoint &b = upper.points[i];
                    const WayPoint &c = lower.points[j - 1];
                    const WayPoint &d = lower.points[j];
                    if (crossingFraction(a.at, b.at, c.at, d.at) > 1 || areJoined(a, b, c, d))
                        continue;
                    visit(c.vertex, a.vertex);
                    visit(d.vertex, b.vertex);
                }
            }
        }
    }
}

/// Bridges and level crossings stay where they are.
bool isPinned(const WayGraph &graph, std::uint32_t vertex)
{
    const auto isRailway = [](const Way &way) { return way.kind == WayKind::Railway; };
    const auto isDrawnRoad = [](const Way &way) { return way.isRoad() && way.isDrawn(); };
    return graph.countArms(vertex, std::mem_fn(&Way::isBridge)) > 0
           || (graph.countArms(vertex, isRailway) > 0 && graph.countArms(vertex, isDrawnRoad) > 0);
}

} // namespace

void sinkWays(Ways &ways, const WayGraph &graph, const Region &water, const Terrain &terrain)
{
    // A hill covers a tunnel by itself, so there it may take this far to get under the ground.
    constexpr double hillsideM = 70;
    constexpr double underWaterM = 2.5;
    if (std::ranges::none_of(ways, [](const Way &way) { return way.isBored || way.isCutting; }))
        return;

    std::vector<double> portalsM = distancesFromPortalsM(graph);
    std::vector<double> limitsM(graph.size(), -farM); // negated
    forEachOverhead(ways, [&](std::uint32_t lower, std::uint32_t upper) {
        portalsM[lower] = -farM;
        limitsM[upper] = 0;
    });
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        limitsM[vertex] = isPinned(graph, vertex) ? 0 : limitsM[vertex];
    spread(
        graph, -farM,
        [](const Arm &arm) {
            return (arm.way->kind == WayKind::Path ? 8 : 1.5) * descentGradient(arm);
        },
        limitsM);

    std::vector<double> depthsM(graph.size());
    for (const Way &way : ways) {
        if (!way.isCutting && (!way.isBored || way.source->tags["tunnel"] != "yes"))
            continue;
        for (const WayPoint &point : way.points) {
            const double share = way.isCutting || terrain.isFlat()
                                     ? 1
                                     : std::min(1.0, -portalsM[point.vertex] / hillsideM);
            const double neededM = point.heightM - terrain.heightAt(point.at) + share * coverM
                                   + (way.isBored && water.contains(point.at) ? underWaterM : 0);
            depthsM[point.vertex] = std::max(depthsM[point.vertex], neededM);
        }
    }
    spread(
        graph, 0,
        [&](const Arm &arm) {
            return isPathToMainWay(graph, arm) || limitsM[arm.neighbor] == 0 ? Box::infinity
                                                                             : descentGradient(arm);
        },
        depthsM);
    for (Way &way : ways) {
        for (WayPoint &point : way.points) {
            if (const double depthM = std::min(depthsM[point.vertex], -limitsM[point.vertex]);
                depthM >= 0.05) {
                point.liftM -= depthM;
                point.heightM -= depthM;
            }
        }
    }
}

} // namespace osm
