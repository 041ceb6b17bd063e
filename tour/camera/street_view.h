#pragma once

#include "osm/model/actor.h"
#include "tour/camera/front.h"
#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

struct StreetView {
    Pose pose;
    double fovDeg = 50;   ///< across the picture's shorter side
    double seenShare = 0; ///< of the front
};

/// It leaves room for the panels at the sides of a window, and for a film that is cut upright.
constexpr double squarishAspect = 1.1;

struct StreetViewWish {
    double aspect = 1;              ///< the picture's width over its height
    std::vector<osm::Actor> actors; ///< that will be in the picture
};

/// The whole front of a house from its own street, with as little in the way as can be had. It is
/// from eye level and straight on, unless a step aside or up shows more.
StreetView streetViewOf(const osm::Building &building, const Front &front,
                        const StreetViewWish &wish, const Obstacles &obstacles);

} // namespace tour
