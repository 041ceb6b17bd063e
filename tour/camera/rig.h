#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// The camera for each point of a vehicle's path, before any timing.
struct Rig {
    std::vector<Vec3> eyes;
    std::vector<Vec3> targets;

    /// The position counts points of the path.
    Pose poseAt(double position) const;
};

/// Follows over the road already driven, and moves in or rises where the vehicle would be hidden.
Rig chaseRig(const std::vector<Vec3> &path, double chaseM, const Obstacles &obstacles);

/// Trails the vehicle through empty land. It is only good for estimating the pace.
Rig plainRig(const std::vector<Vec3> &path, double behindM);

/// Sits in the vehicle.
Rig driverRig(const std::vector<Vec3> &path, const Obstacles &obstacles);

} // namespace tour
