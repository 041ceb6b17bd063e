#pragma once

#include "osm/geometry/region.h"
#include "osm/model/cell.h"

namespace osm::buildings {

/// The land and water that buildings stand in.
class Footing {
public:
    /// The town must outlive it.
    explicit Footing(const Cell &cell);

    /// Gives a building one level floor, at its door where the slope allows, and takes its walls
    /// down to the lowest ground.
    void seat(Building &building) const;

private:
    struct Range {
        double lowM = Box::infinity;
        double highM = -Box::infinity;
    };

    Range rangeAlong(const std::vector<Wall> &walls) const;
    double waterLevelAt(Vec2 point) const;

    const Cell &m_cell;
    Region m_water;
};

} // namespace osm::buildings
