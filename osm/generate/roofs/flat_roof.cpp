#include "osm/generate/roofs/flat_roof.h"

#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"

namespace osm::roofs {
namespace {

constexpr double parapetWidthM = 0.35;
constexpr Vec3 skyward{0, 0, 1};

void addQuad(RoofSurface &surface, std::uint32_t a, std::uint32_t b, std::uint32_t c,
             std::uint32_t d)
{
    surface.indices.insert(surface.indices.end(), {a, b, c, a, c, d});
}

void addCoping(RoofSurface &surface, const std::vector<OutlineEdge> &outer,
               const std::vector<OutlineEdge> &inner)
{
    for (std::size_t i = 0; i < outer.size(); ++i) {
        for (const Vec2 corner : {outer[i].from, inner[i].from})
            surface.corners.push_back({atHeight(corner, 0), skyward, corner});
        addQuad(surface, 2 * i, 2 * outer[i].next, 2 * outer[i].next + 1, 2 * i + 1);
    }
}

void addInnerFace(RoofSurface &surface, const OutlineEdge &edge, double depthM)
{
    const std::uint32_t first = surface.corners.size();
    const Vec3 inward = atHeight(leftOf(edge.direction()), 0);
    for (const Vec3 &corner : {atHeight(edge.to, -depthM), atHeight(edge.from, -depthM),
                               atHeight(edge.from, 0), atHeight(edge.to, 0)})
        surface.corners.push_back({corner, inward, corner.xy()});
    addQuad(surface, first, first + 1, first + 2, first + 3);
}

} // namespace

BuiltRoof flatRoof(const Polygon &footprint, double parapetM)
{
    BuiltRoof roof;
    auto [points, indices] = shapes::triangulate(footprint);
    for (const Vec2 point : points)
        roof.surface.corners.push_back({atHeight(point, -parapetM), skyward, point});
    roof.surface.indices = std::move(indices);
    if (parapetM <= 0)
        return roof;

    // Where the footprint is too narrow for a coping, the parapet has no thickness.
    const std::optional<Polygon> inside = moveEdges(footprint, -parapetWidthM);
    const std::vector<OutlineEdge> inner = edgesOf(inside ? *inside : footprint);
    if (inside)
        addCoping(roof.parapet, edgesOf(footprint), inner);
    for (const OutlineEdge &edge : inner)
        addInnerFace(roof.parapet, edge, parapetM);
    return roof;
}

} // namespace osm::roofs
