#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

/// Steering by hand. Each step gives a settled pose, and a step of zero changes nothing.
namespace tour {

enum class ViewPreset { Overview, Top, Skyline, Street };

/// The clamps for a pose, automatic or manual: elevation, distance, and an eye that
/// is above the ground and outside the buildings. A pose that obeys them is returned unchanged.
Pose settle(const Pose &pose, const Obstacles &obstacles);
/// Only keeps the eye above the ground and outside the buildings, so it may look steeply up.
Pose raisedClear(const Pose &pose, const Obstacles &obstacles);

Pose orbit(const Pose &pose, double azimuthDeg, double elevationDeg, const Obstacles &obstacles);
Pose dolly(const Pose &pose, double distanceFactor, const Obstacles &obstacles);

/// Moves eye and target together: x to the right, y forward over the ground, z up.
Pose fly(const Pose &pose, const Vec3 &offsetM, const Obstacles &obstacles);

Pose presetPose(ViewPreset preset, const Pose &current, const Obstacles &obstacles);

/// An overview, as it will roughly be once the crop has another radius.
Pose reframed(const Pose &overview, double radiusM, const Obstacles &obstacles);

/// A good view of a place, from the side that `current` looks from.
Pose poseShowing(Vec2 place, const Pose &current, const Obstacles &obstacles);

/// An eased flight over the roofs, `fraction` of the way from one pose to another.
Pose glide(const Pose &from, const Pose &to, double fraction, const Obstacles &obstacles);

} // namespace tour
