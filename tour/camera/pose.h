#pragma once

#include "osm/geometry/vec.h"

namespace tour {

using osm::Vec2;
using osm::Vec3;

/// Where the camera looks, and from where.
struct Pose {
    Vec3 target;
    double azimuthDeg = 180;  ///< the compass direction from the target to the eye
    double elevationDeg = 30; ///< of the eye, above the target's horizon
    double distanceM = 1000;

    static Pose lookingAt(const Vec3 &target, const Vec3 &eye);
    Vec3 eye() const;
    friend bool operator==(const Pose &, const Pose &) = default;
};

} // namespace tour
