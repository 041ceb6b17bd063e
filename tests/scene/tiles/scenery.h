#pragma once

#include "osm/model/elevation.h"
#include "scene/mesh/view.h"

namespace testing {

/// A made-up tour that repeats at each whole `loops`: around the origin, from 900 m up down to the
/// street and back.
inline scene::View flightView(double loops)
{
    const double turnDeg = 360 * std::fmod(loops, 1);
    const double heightM = 10 + 445 * (1 + std::cos(osm::radians(turnDeg)));
    return {atHeight(osm::directionOf(turnDeg) * (400 + heightM), heightM),
            atHeight(osm::directionOf(turnDeg + 10) * 350, 0)};
}

/// Ridges and valleys 600 m apart in height, with slopes of up to 37°.
class Hills : public osm::Elevation {
public:
    double heightAt(osm::Vec2 point) const override
    {
        return 300 * std::sin(point.x / 400) * std::cos(point.y / 500);
    }

    static osm::Vec3 normalAt(osm::Vec2 point)
    {
        return normalized(osm::Vec3{-0.75 * std::cos(point.x / 400) * std::cos(point.y / 500),
                                    0.6 * std::sin(point.x / 400) * std::sin(point.y / 500), 1});
    }
};

} // namespace testing
