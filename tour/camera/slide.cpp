#include "tour/camera/slide.h"

#include "tour/camera/limits.h"

namespace tour {
namespace {

/// Keeps walls beyond the near plane. A stride is shorter, so it never crosses a wall.
constexpr double eyeRadiusM = 0.7;
constexpr double strideM = 0.35;
constexpr double mostStrides = 20000;

Vec2 nearestOnOutline(const osm::Polygon &polygon, Vec2 point)
{
    Vec2 nearest = polygon.outer.front();
    forEachEdge(polygon, [&](Vec2 from, Vec2 to) {
        const Vec2 candidate = mix(from, to, nearestFraction(point, from, to));
        if (distance(candidate, point) < distance(nearest, point))
            nearest = candidate;
    });
    return nearest;
}

/// Undoes as much of a stride as leads toward a solid and ends too near it.
Vec3 deflected(const Vec3 &from, const Vec3 &to, const Solid &solid)
{
    const auto nearestTo = [&](const Vec3 &point) {
        const bool isOver = contains(*solid.footprint, point.xy());
        return atHeight(isOver ? point.xy() : nearestOnOutline(*solid.footprint, point.xy()),
                        std::clamp(point.z, solid.bottomM, solid.topM));
    };
    const Vec3 contact = nearestTo(to);
    const double gapM = std::min(eyeRadiusM, distance(from, nearestTo(from)));
    return distance(to, contact) < gapM ? contact + normalized(to - contact) * gapM : to;
}

Vec3 stride(const Vec3 &from, Vec3 to, const Obstacles &obstacles)
{
    to.z = std::max(to.z, obstacles.floorM(to) + limits::lowestAltitudeM + 1e-6);
    const Surroundings surroundings = obstacles.along(from.xy(), to.xy(), eyeRadiusM);
    for (int pass = 0; pass < 3; ++pass) {
        for (const Solid *solid : surroundings.solids) {
            if (solid->building && solid->holds(to, eyeRadiusM)
                && !isInPassage(*solid->building, from))
                to = deflected(from, to, *solid);
        }
    }
    return obstacles.isInsideBuilding(to) ? from : to;
}

} // namespace

Vec3 slideEye(const Vec3 &from, const Vec3 &to, const Obstacles &obstacles)
{
    const int strides = 1 + int(std::min(distance(from, to) / strideM, mostStrides));
    Vec3 eye = from;
    for (int i = 0; i < strides; ++i)
        eye = stride(eye, eye + (to - from) / strides, obstacles);
    return eye;
}

} // namespace tour
