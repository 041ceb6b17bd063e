#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// What a view of the whole town should hold: the crop, or the houses where they fill only a part
/// of it.
osm::Crop frameTown(const osm::Town &town);

/// A view of the whole town that is clear of towers and mountains from every azimuth of an arc. It
/// is steeper or farther than asked only where it must be.
Pose overviewPose(const Obstacles &obstacles, double elevationDeg, double fromAzimuthDeg,
                  double sweepDeg);

/// Where an arc begins that has all of a line in view, in a picture of any shape, with room for
/// words above and below.
Pose poseOver(const std::vector<Vec3> &line, const Obstacles &obstacles, double elevationDeg,
              double fromAzimuthDeg, double sweepDeg);

} // namespace tour
