#include "osm/generate/roads/exposure.h"

#include "osm/geometry/convex_cut.h"

namespace osm {
namespace {

using Span = std::pair<double, double>;

double planeHeightAt(const std::vector<Vec3> &convex, Vec2 point)
{
    const Vec3 normal = cross(convex[1] - convex[0], convex[2] - convex[0]);
    return normal.z > 0 ? convex[0].z - dot(normal.xy(), point - convex[0].xy()) / normal.z
                        : convex[0].z;
}

} // namespace

Exposure::Exposure(std::vector<Facet> covers, const Terrain &terrain)
    : m_covers(std::move(covers)), m_terrain(terrain)
{
    std::vector<Box> boxes(m_covers.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (const Vec3 &corner : m_covers[i].corners)
            boxes[i].add(corner.xy());
    }
    m_index = BoxIndex(boxes);
}

std::vector<Edge> Exposure::exposedParts(const Edge &edge, bool isRaised) const
{
    constexpr double probeM = 0.02;
    constexpr double sameLevelM = 0.8;
    constexpr double shortestM = 0.1;
    const Vec2 right = leftOf(normalized(edge.from.xy() - edge.to.xy())) * probeM;
    const Vec2 from = edge.from.xy() + right;
    const Vec2 to = edge.to.xy() + right;
    Box bounds{from, from};
    bounds.add(to);

    std::vector<Span> covered{{1, 1}};
    Ring outline;
    for (const std::uint32_t i : m_index.touching(bounds)) {
        const Facet &cover = m_covers[i];
        outline.resize(cover.corners.size());
        std::ranges::transform(cover.corners, outline.begin(), &Vec3::xy);
        const Span span = spanInside(outline, from, to);
        if (span.first >= span.second)
            continue;
        const Vec3 at = mix(edge.from, edge.to, (span.first + span.second) / 2);
        const double groundM = m_terrain.heightAt(at.xy());
        const double coverM = cover.isRaised ? planeHeightAt(cover.corners, at.xy()) : groundM;
        if (std::abs(coverM - (isRaised ? at.z : groundM)) < sameLevelM)
            covered.push_back(span);
    }
    std::ranges::sort(covered);

    std::vector<Edge> parts;
    double reached = 0;
    for (const auto &[start, end] : covered) {
        if ((start - reached) * distance(from, to) > shortestM)
            parts.push_back({mix(edge.from, edge.to, reached), mix(edge.from, edge.to, start)});
        reached = std::max(reached, end);
    }
    return parts;
}

} // namespace osm
