#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// The disc that a view of the whole town should hold.
struct Framing {
    Vec2 center;
    double radiusM = 0;
};

/// The crop, or the houses where they fill only a part of it.
Framing frameTown(const osm::Town &town);

/// A view of the whole town that is clear of towers and mountains from every azimuth of an arc. It
/// is steeper or farther than asked only where it must be.
Pose overviewPose(const Obstacles &obstacles, double elevationDeg, double fromAzimuthDeg,
                  double sweepDeg);

} // namespace tour
