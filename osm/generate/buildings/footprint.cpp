#include "osm/generate/buildings/footprint.h"

#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"

namespace osm::buildings {
namespace {

Ring straightened(Ring ring)
{
    const std::size_t count = ring.size();
    const auto turnAt = [&](std::size_t i) {
        return std::abs(
            leftTurnDeg(ring[i] - ring[(i + count - 1) % count], ring[(i + 1) % count] - ring[i]));
    };
    std::size_t sharpest = 0;
    for (std::size_t i = 1; i < count; ++i)
        sharpest = turnAt(i) > turnAt(sharpest) ? i : sharpest;
    std::ranges::rotate(ring, ring.begin() + std::ptrdiff_t(sharpest));

    Ring kept{ring.front()};
    std::size_t anchor = 0;
    for (std::size_t i = 1; i < count; ++i) {
        const Vec2 next = ring[(i + 1) % count];
        const double toleranceM = std::min(0.12, 0.02 + 0.012 * distance(ring[anchor], next));
        bool isInLine = true;
        for (std::size_t skipped = anchor + 1; skipped <= i && isInLine; ++skipped)
            isInLine = distanceToSegment(ring[skipped], ring[anchor], next) < toleranceM;
        if (!isInLine) {
            kept.push_back(ring[i]);
            anchor = i;
        }
    }
    return kept.size() >= 3 ? kept : ring;
}

} // namespace

Polygon withStraightWalls(const Polygon &polygon)
{
    Polygon straight{straightened(polygon.outer), {}};
    for (const Ring &hole : polygon.holes)
        straight.holes.push_back(straightened(hole));
    const bool isPlain =
        polygon.holes.empty()
        && (straight.outer.size() == polygon.outer.size() || isConvex(straight.outer));
    return isPlain || shapes::isValid(straight) ? straight : polygon;
}

Polygons withoutSlivers(const Polygons &polygons)
{
    constexpr double halfWidthM = 0.4;
    const Polygons cores = shapes::grow(polygons, -halfWidthM, shapes::Corners::Sharp);
    return shapes::grow(cores, halfWidthM, shapes::Corners::Sharp);
}

double thicknessM(const Polygon &polygon)
{
    double perimeterM = 0;
    forEachEdge(polygon, [&](Vec2 from, Vec2 to) { perimeterM += distance(from, to); });
    return 2 * area(polygon) / perimeterM;
}

} // namespace osm::buildings
