#include "osm/generate/roofs/lathe.h"

#include "osm/geometry/outline.h"

namespace osm::roofs {
namespace {

/// The normals along the profile, above one edge.
std::vector<Vec3> normalsAbove(const OutlineEdge &edge, Vec2 center, const Polyline &profile)
{
    const Vec2 outward = -leftOf(edge.direction());
    const double radiusM = dot(edge.from - center, outward);
    std::vector<Vec3> normals(profile.size());
    for (std::size_t i = 1; i < profile.size(); ++i) {
        const Vec2 step = profile[i] - profile[i - 1];
        normals[i] = normalized(atHeight(outward * step.y, -step.x * radiusM));
        normals[i - 1] = normalized(normals[i - 1] + normals[i]);
    }
    return normals;
}

} // namespace

double latheRadiusM(const Ring &ring)
{
    const Vec2 center = centroid(ring);
    double radiusM = Box::infinity;
    for (const OutlineEdge &edge : edgesOf({ring, {}}))
        radiusM = std::min(radiusM, cross(edge.direction(), center - edge.from));
    return radiusM;
}

RoofSurface lathe(const Ring &ring, const Polyline &profile, double smoothBelowDeg)
{
    const Vec2 center = centroid(ring);
    const std::vector<OutlineEdge> edges = edgesOf({ring, {}});
    RoofSurface surface;
    const auto addRib = [&](const OutlineEdge &edge, Vec2 foot, const OutlineEdge &neighbor) {
        const bool isSmooth =
            std::abs(leftTurnDeg(edge.direction(), neighbor.direction())) < smoothBelowDeg;
        const std::vector<Vec3> own = normalsAbove(edge, center, profile);
        const std::vector<Vec3> other = isSmooth ? normalsAbove(neighbor, center, profile) : own;
        const double radiusM = cross(edge.direction(), center - edge.from);
        double upM = 0;
        for (std::size_t i = 0; i < profile.size(); ++i) {
            const Vec2 step = profile[i] - profile[i == 0 ? 0 : i - 1];
            const Vec2 at = mix(center, foot, profile[i].x);
            upM += std::hypot(step.x * radiusM, step.y);
            surface.corners.push_back({atHeight(at, profile[i].y),
                                       normalized(own[i] + other[i]),
                                       {dot(at - center, edge.direction()), upM}});
        }
    };
    for (const OutlineEdge &edge : edges) {
        const std::uint32_t left = surface.corners.size();
        const std::uint32_t right = left + profile.size();
        addRib(edge, edge.from, edges[edge.previous]);
        addRib(edge, edge.to, edges[edge.next]);
        for (std::uint32_t i = 0; i + 1 < profile.size(); ++i) {
            if (profile[i].x > 0)
                surface.indices.insert(surface.indices.end(), {left + i, right + i, right + i + 1});
            if (profile[i + 1].x > 0)
                surface.indices.insert(surface.indices.end(),
                                       {left + i, right + i + 1, left + i + 1});
        }
    }
    return surface;
}

} // namespace osm::roofs
