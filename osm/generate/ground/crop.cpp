#include "osm/generate/ground/crop.h"

#include "osm/geometry/shapes.h"
#include "osm/model/land.h"

namespace osm {

Polygons cropToGround(const Polygons &polygons, double radiusM)
{
    Polygons cropped;
    for (const Polygon &polygon : polygons) {
        if (std::ranges::all_of(polygon.outer, [&](Vec2 p) { return length(p) <= radiusM; }))
            cropped.push_back(polygon);
        else if (contains(polygon, {}) || distanceToOutline(polygon, {}) < radiusM)
            std::ranges::move(shapes::intersect({polygon}, {groundOutline(radiusM)}),
                              std::back_inserter(cropped));
    }
    return cropped;
}

Polygon densified(const Polygon &polygon, double stepM)
{
    const auto denseRing = [&](const Ring &ring) {
        Ring dense;
        forEachEdge({ring, {}}, [&](Vec2 from, Vec2 to) {
            const double steps = std::ceil(distance(from, to) / stepM);
            for (int step = 0; step < steps; ++step)
                dense.push_back(mix(from, to, step / steps));
        });
        return dense;
    };
    Polygon dense{denseRing(polygon.outer), {}};
    std::ranges::transform(polygon.holes, std::back_inserter(dense.holes), denseRing);
    return dense;
}

} // namespace osm
