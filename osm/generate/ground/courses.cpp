#include "osm/generate/ground/courses.h"

#include "osm/generate/roads/way_graph.h"
#include "osm/geometry/convex_cut.h"

#include <queue>
#include <set>

namespace osm {

namespace {

Ways waterwaysOf(const Clip &clip, const Terrain &terrain, const Box &box)
{
    constexpr double stepM = 12;
    constexpr double clearRiseM = 15; // more than a raster's noise: the way was drawn upstream
    Ways waterways;
    for (const LineFeature &line : clip.lines) {
        if (!isWaterway(line.tags))
            continue;
        std::vector<WayPoint> points = densified(wayPointsOf(line), stepM);
        if (terrain.roughHeightAt(points.back().at)
            > terrain.roughHeightAt(points[0].at) + clearRiseM)
            std::ranges::reverse(points);
        for (std::vector<WayPoint> &stretch : cropToBox(points, box))
            waterways.push_back({{}, &line, std::move(stretch)});
    }
    return waterways;
}

/// Lowers the water below a vertex to its height. Its hold loosens before the reach ends, so that
/// cells which see different lengths of the river agree.
void holdDown(const WayGraph &graph, std::uint32_t source, const std::vector<double> &landM,
              std::vector<double> &heightsM)
{
    constexpr double firmM = 0.6 * upstreamReachM;
    constexpr double loosening = 0.1;
    using Step = std::pair<double, std::uint32_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
    std::set<std::uint32_t> passed;
    for (steps.emplace(0, source); !steps.empty();) {
        const auto [alongM, vertex] = steps.top();
        steps.pop();
        // From lower land on, that holds the water down instead.
        if (alongM > upstreamReachM || (vertex != source && landM[vertex] <= landM[source])
            || !passed.insert(vertex).second)
            continue;
        heightsM[vertex] =
            std::min(heightsM[vertex], landM[source] + loosening * std::max(0.0, alongM - firmM));
        for (const Arm &arm : graph.armsAt(vertex)) {
            if (arm.step > 0)
                steps.emplace(alongM + arm.lengthM, arm.neighbor);
        }
    }
}

} // namespace

bool isWaterway(const Tags &tags)
{
    return tags.isAnyOf("waterway", {"river", "canal", "stream", "drain", "ditch"});
}

std::map<const LineFeature *, std::vector<Course>>
downhillCourses(const Clip &clip, const Terrain &terrain, const Box &box)
{
    Ways waterways = waterwaysOf(clip, terrain, box.grown(terrain.isFlat() ? 0 : upstreamReachM));
    const WayGraph graph(waterways);
    std::vector<double> landM(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        landM[vertex] = terrain.heightAt(graph.pointAt(vertex).at);
    std::vector<double> heightsM = landM;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        holdDown(graph, vertex, landM, heightsM);

    std::map<const LineFeature *, std::vector<Course>> courses;
    for (const Way &waterway : waterways) {
        Course whole;
        for (const WayPoint &point : waterway.points)
            whole.push_back(atHeight(point.at, heightsM[point.vertex]));
        for (Course &course : stretchesInside(rectangle(box).outer, whole))
            courses[waterway.source].push_back(std::move(course));
    }
    return courses;
}

} // namespace osm
