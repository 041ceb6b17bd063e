#pragma once

#include "osm/geometry/grid.h"

namespace scene {

/// Calls `visit(cell, squaredDistance)` within a radius; the distance is 1 at its edge.
template <typename Visit>
void forEachNear(osm::Grid &grid, osm::Vec2 center, double radius, const Visit &visit)
{
    for (int y = int(std::max(0.0, std::ceil(center.y - radius)));
         y <= center.y + radius && y < grid.height(); ++y) {
        for (int x = int(std::max(0.0, std::ceil(center.x - radius)));
             x <= center.x + radius && x < grid.width(); ++x) {
            const osm::Vec2 offset = (osm::Vec2{double(x), double(y)} - center) / radius;
            if (dot(offset, offset) < 1)
                visit(grid.at(x, y), float(dot(offset, offset)));
        }
    }
}

/// Raises the cells of a square grid under a triangle to its height.
void raiseTo(osm::Grid &grid, const osm::Vec3 &a, const osm::Vec3 &b, const osm::Vec3 &c);

/// One row of the same square with an even `factor` times as many cells a side, interpolated.
std::vector<float> enlargedRow(const osm::Grid &grid, int index, int factor);

} // namespace scene
