#include "osm/geometry/polygon.h"

namespace osm {

Box boundsOf(std::span<const Vec2> points)
{
    Box box;
    for (const Vec2 point : points)
        box.add(point);
    return box;
}

Box boundsOf(std::span<const Vec3> points)
{
    Box box;
    for (const Vec3 &point : points)
        box.add(point.xy());
    return box;
}

Box overlapOf(const Box &a, const Box &b)
{
    if (!a.intersects(b))
        return {};
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

Box boundsOf(const Polygons &polygons)
{
    Box box;
    for (const Polygon &polygon : polygons) {
        for (const Vec2 point : polygon.outer)
            box.add(point);
    }
    return box;
}

double signedArea(const Ring &ring)
{
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

double area(const Polygon &polygon)
{
    double sum = std::abs(signedArea(polygon.outer));
    for (const Ring &hole : polygon.holes)
        sum -= std::abs(signedArea(hole));
    return sum;
}

double area(const Polygons &polygons)
{
    double sum = 0;
    for (const Polygon &polygon : polygons)
        sum += area(polygon);
    return sum;
}

double length(const Polyline &line)
{
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        sum += distance(line[i - 1], line[i]);
    return sum;
}

Vec2 centroid(const Ring &ring)
{
    Vec2 moment;
    double weight = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const Vec2 a = ring[i - 1] - ring[0];
        const Vec2 b = ring[i] - ring[0];
        moment = moment + (a + b) * cross(a, b);
        weight += 3 * cross(a, b);
    }
    return std::abs(weight) > 1e-9 ? ring[0] + moment / weight : boundsOf(ring).center();
}

bool isConvex(const Ring &ring)
{
    const std::size_t count = ring.size();
    const double sense = signedArea(ring);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 corner = ring[(i + 1) % count];
        if (cross(corner - ring[i], ring[(i + 2) % count] - corner) * sense < 0)
            return false;
    }
    return true;
}

void orient(Polygon &polygon)
{
    if (signedArea(polygon.outer) < 0)
        std::ranges::reverse(polygon.outer);
    for (Ring &hole : polygon.holes) {
        if (signedArea(hole) > 0)
            std::ranges::reverse(hole);
    }
}

bool contains(const Ring &ring, Vec2 point)
{
    bool isInside = false;
    for (std::size_t i = 0, previous = ring.size() - 1; i < ring.size(); previous = i++) {
        const Vec2 a = ring[previous];
        const Vec2 b = ring[i];
        if ((a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            isInside = !isInside;
    }
    return isInside;
}

bool contains(const Polygon &polygon, Vec2 point)
{
    return contains(polygon.outer, point)
           && std::ranges::none_of(polygon.holes,
                                   [&](const Ring &hole) { return contains(hole, point); });
}

bool contains(const Polygons &polygons, Vec2 point)
{
    return std::ranges::any_of(polygons,
                               [&](const Polygon &polygon) { return contains(polygon, point); });
}

double nearestFraction(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    return squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to)
{
    return distance(point, mix(from, to, nearestFraction(point, from, to)));
}

double distanceToOutline(const Polygon &polygon, Vec2 point)
{
    double nearestM = Box::infinity;
    forEachEdge(polygon, [&](Vec2 from, Vec2 to) {
        nearestM = std::min(nearestM, distanceToSegment(point, from, to));
    });
    return nearestM;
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

Polygon rectangle(const Box &box)
{
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, {}};
}

Polygon disc(Vec2 center, double radiusM, int corners)
{
    Polygon polygon;
    for (int i = 0; i < corners; ++i)
        polygon.outer.push_back(center + directionOf(-360.0 * i / corners) * radiusM);
    return polygon;
}

} // namespace osm
