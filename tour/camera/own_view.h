#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

struct Spot {
    osm::LatLon place;
    double aboveGroundM = 0;

    friend bool operator==(const Spot &, const Spot &) = default;
};

/// A view that the user chose. Unlike a pose, it means the same in any file of the place.
struct OwnView {
    Spot eye;
    Spot target;

    /// To about a millimeter.
    static OwnView of(const Pose &pose, const Obstacles &obstacles);
    /// Throws as localOf() does.
    Pose poseAmong(const Obstacles &obstacles) const;

    friend bool operator==(const OwnView &, const OwnView &) = default;
};

/// Throws osm::Error if the place lies too far from the town.
Vec2 localOf(osm::LatLon place, const osm::Town &town);

} // namespace tour
