#pragma once

#include "tour/obstacles/obstacles.h"

namespace tour {

/// What is too low or thin to stop a camera, but spoils a view from the street: parked cars,
/// hedges, trunks and poles.
class Clutter {
public:
    Clutter(const osm::Box &box, const Obstacles &obstacles);

    void addCar(const Vec3 &foot, Vec2 forward);
    /// Whether any of it would loom in a picture taken from there.
    bool crowds(const Vec3 &eye) const;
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
