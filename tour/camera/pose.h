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

/// The field of view, as a mix of the picture's usual one and a shot's own.
struct Lens {
    double usualShare = 1;
    double addedDeg = 0;

    double fovDeg(double usualDeg) const { return usualShare * usualDeg + addedDeg; }
    Lens toward(const Lens &other, double share) const
    {
        return {osm::mix(usualShare, other.usualShare, share),
                osm::mix(addedDeg, other.addedDeg, share)};
    }
};

} // namespace tour
