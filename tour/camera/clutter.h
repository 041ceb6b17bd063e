#pragma once

#include "osm/model/actor.h"
#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// What is too low or thin to stop a camera, but spoils a view from the street: parked cars,
/// hedges, trunks, poles, and whoever stands there.
class Clutter {
public:
    Clutter(const osm::Box &box, const Obstacles &obstacles);

    void add(const osm::Actor &actor);
    /// Whether any of it is too near to stand there.
    bool crowds(const Vec3 &eye) const;
    /// From 0 to 1: how large it looms in the foreground of a picture.
    double loomingIn(const Pose &pose, double fovDeg) const;
    bool hides(const Vec3 &point, const Vec3 &eye) const;

private:
    struct Post {
        Vec2 center;
        double radiusM = 0;
        double topM = 0;
    };

    void addRow(Vec2 from, Vec2 to, double radiusM, double topM);

    osm::Box m_box;
    std::vector<Post> m_posts;
};

} // namespace tour
