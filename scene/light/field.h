#pragma once

#include "osm/geometry/vec.h"

#include <vector>

namespace scene {

/// A square grid of numbers. Cell (column, row) has its center at those coordinates.
struct Field {
    Field(int sideLength, float value) : side(sideLength), cells(std::size_t(side) * side, value) {}

    int side;
    std::vector<float> cells;

    float *row(int index) { return &cells[std::size_t(index) * side]; }
    const float *row(int index) const { return &cells[std::size_t(index) * side]; }

    /// Calls `visit(cell, squaredDistance)` within a radius; the distance is 1 at its edge.
    template <typename Visit>
    void forEachNear(osm::Vec2 center, double radius, const Visit &visit)
    {
        for (int y = std::max(0.0, std::ceil(center.y - radius));
             y <= center.y + radius && y < side; ++y) {
            for (int x = std::max(0.0, std::ceil(center.x - radius));
                 x <= center.x + radius && x < side; ++x) {
                const osm::Vec2 offset = (osm::Vec2{double(x), double(y)} - center) / radius;
                if (dot(offset, offset) < 1)
                    visit(row(y)[x], float(dot(offset, offset)));
            }
        }
    }

    /// Raises the cells under a triangle to its height.
    void raiseTo(const osm::Vec3 &a, const osm::Vec3 &b, const osm::Vec3 &c);

    /// A box blur.
    void blur(int radius);

    /// One row of the same square with an even `factor` times as many cells a side, interpolated.
    std::vector<float> enlargedRow(int index, int factor) const;
};

} // namespace scene
