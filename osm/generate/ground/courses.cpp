#include "osm/generate/ground/courses.h"

#include "osm/generate/roads/way_graph.h"

#include <numeric>

namespace osm {
namespace {

Ways waterwaysOf(const Clip &clip, const Terrain &terrain, double radiusM)
{
    constexpr double stepM = 12;
    constexpr double clearRiseM = 15; // more than a raster's noise: the way was drawn upstream
    Ways waterways;
    for (const LineFeature &line : clip.lines) {
        if (!line.tags.isAnyOf("waterway", {"river", "canal", "stream", "drain", "ditch"}))
            continue;
        for (std::vector<WayPoint> &stretch : cropToDisc(wayPointsOf(line), radiusM)) {
            if (terrain.heightAt(stretch.back().at) > terrain.heightAt(stretch[0].at) + clearRiseM)
                std::ranges::reverse(stretch);
            waterways.push_back({{}, &line, densified(stretch, stepM)});
        }
    }
    return waterways;
}

/// The lowest land at or upstream of each vertex.
std::vector<double> lowestUpstreamM(const WayGraph &graph, const Terrain &terrain)
{
    std::vector<double> heightsM(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        heightsM[vertex] = terrain.heightAt(graph.pointAt(vertex).at);
    std::vector<std::uint32_t> pending(graph.size());
    std::iota(pending.begin(), pending.end(), 0);
    // The lowest goes first, so that each vertex is lowered only once.
    std::ranges::stable_sort(pending, std::greater(), [&](std::uint32_t i) { return heightsM[i]; });
    while (!pending.empty()) {
        const std::uint32_t vertex = pending.back();
        pending.pop_back();
        for (const Arm &arm : graph.armsAt(vertex)) {
            if (arm.step > 0 && heightsM[arm.neighbor] > heightsM[vertex]) {
                heightsM[arm.neighbor] = heightsM[vertex];
                pending.push_back(arm.neighbor);
            }
        }
    }
    return heightsM;
}

} // namespace

std::map<const LineFeature *, std::vector<Course>>
downhillCourses(const Clip &clip, const Terrain &terrain, double radiusM)
{
    Ways waterways = waterwaysOf(clip, terrain, radiusM);
    const std::vector<double> heightsM = lowestUpstreamM(WayGraph(waterways), terrain);
    std::map<const LineFeature *, std::vector<Course>> courses;
    for (const Way &waterway : waterways) {
        Course &course = courses[waterway.source].emplace_back();
        for (const WayPoint &point : waterway.points)
            course.push_back(atHeight(point.at, heightsM[point.vertex]));
    }
    return courses;
}

} // namespace osm
