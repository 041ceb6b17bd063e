#pragma once

#include "osm/geometry/vec.h"

namespace osm {

/// WGS 84 degrees.
struct LatLon {
    double lat = 0;
    double lon = 0;
    friend bool operator==(LatLon, LatLon) = default;
};

/// Local meters on the plane that touches the WGS 84 ellipsoid at a center. It is an orthographic
/// projection, true to 3 cm at 20 km and to 0.1% at 500 km, and works across the antimeridian and
/// at the poles.
class Projection {
public:
    explicit Projection(LatLon center = {});

    LatLon center() const { return m_center; }

    /// A place beyond the horizon lands more than 6,000 km out, never back near the center.
    Vec2 toLocal(LatLon place) const;
    LatLon toLatLon(Vec2 point) const;

private:
    LatLon m_center;
    Vec3 m_origin; // these four are Earth-centered
    Vec3 m_east;
    Vec3 m_north;
    Vec3 m_up;
};

} // namespace osm
