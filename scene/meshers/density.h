#pragma once

#include "osm/model/town.h"

namespace scene {

/// How densely the town is built up, place by place.
class Density {
public:
    explicit Density(const osm::Town &town);

    /// From 0 among fields and gardens to 1 among city blocks, and smooth in between.
    double at(osm::Vec2 point) const;

private:
    osm::Vec2 cellOf(osm::Vec2 point) const;

    int m_side = 0;
    std::vector<double> m_densities;
};

} // namespace scene
