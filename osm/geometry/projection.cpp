#include "osm/geometry/projection.h"

namespace osm {
namespace {

constexpr double equatorRadiusM = 6378137;
constexpr double squaredEccentricity = 6.69437999014e-3;

Vec3 upAt(LatLon place)
{
    const double lat = radians(place.lat);
    const double lon = radians(place.lon);
    return {std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat)};
}

Vec3 surfacePointUnder(const Vec3 &up)
{
    const double radiusM = equatorRadiusM / std::sqrt(1 - squaredEccentricity * up.z * up.z);
    return Vec3{up.x, up.y, up.z * (1 - squaredEccentricity)} * radiusM;
}

/// The dot product in the space where the ellipsoid is a sphere.
double sphereDot(const Vec3 &a, const Vec3 &b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z / (1 - squaredEccentricity);
}

} // namespace

Projection::Projection(LatLon center)
    : m_center(center),
      m_origin(surfacePointUnder(upAt(center))),
      m_east{-std::sin(radians(center.lon)), std::cos(radians(center.lon)), 0},
      m_north(cross(upAt(center), m_east)),
      m_up(upAt(center))
{
}

Vec2 Projection::toLocal(LatLon place) const
{
    const Vec3 up = upAt(place);
    const Vec3 offset = surfacePointUnder(up) - m_origin;
    const Vec2 point{dot(offset, m_east), dot(offset, m_north)};
    if (dot(up, m_up) > 0)
        return point;
    return directionOf(bearingDeg(point)) * (2 * equatorRadiusM - length(point));
}

LatLon Projection::toLatLon(Vec2 point) const
{
    const Vec3 onPlane = m_origin + m_east * point.x + m_north * point.y;
    const double a = sphereDot(m_up, m_up);
    const double b = sphereDot(onPlane, m_up);
    const double c = sphereDot(onPlane, onPlane) - equatorRadiusM * equatorRadiusM;
    const Vec3 p = onPlane + m_up * ((std::sqrt(std::max(0.0, b * b - a * c)) - b) / a);
    return {degrees(std::atan2(p.z, (1 - squaredEccentricity) * std::hypot(p.x, p.y))),
            degrees(std::atan2(p.y, p.x))};
}

} // namespace osm
