#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// What a view is about: a building, or a piece of land with what stands on it. It fills an upright
/// cylinder.
struct Subject {
    Vec2 center;
    double radiusM = 0;
    double footM = 0;
    double topM = 0;
    std::vector<osm::OsmId> buildings;
    std::vector<Vec3> marks; ///< spread over it; a clear view has all of them

    Vec3 middle() const { return atHeight(center, osm::mix(footM, topM, 0.46)); }

    /// From which all of it fits the shorter side of a picture with the usual field of view.
    double framingM(double elevationDeg) const;
    /// From 0 to 1. Trees count as in the way.
    double shareSeenFrom(const Vec3 &from, const Obstacles &obstacles) const;
};

/// The building with this id, or around this point, or else the land within the bounds.
Subject subjectOf(const osm::Box &bounds, std::optional<osm::OsmId> id, const Obstacles &obstacles);

} // namespace tour
