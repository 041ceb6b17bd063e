#pragma once

#include "osm/geometry/vec.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace osm {

/// A raster of numbers, such as heights, at whole coordinates.
class Grid {
public:
    static constexpr float voidValue = std::numeric_limits<float>::quiet_NaN();
    static bool isVoid(float value) { return std::isnan(value); }

    Grid() = default;
    Grid(int width, int height, float value = voidValue)
        : m_width(width), m_height(height), m_cells(std::size_t(width) * height, value)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    std::vector<float> &cells() { return m_cells; }
    const std::vector<float> &cells() const { return m_cells; }
    float &at(int x, int y) { return m_cells[std::size_t(y) * m_width + x]; }
    float at(int x, int y) const { return m_cells[std::size_t(y) * m_width + x]; }

    float *row(int y) { return &at(0, y); }
    const float *row(int y) const { return &m_cells[std::size_t(y) * m_width]; }
    float &operator[](int cell) { return m_cells[cell]; }
    float operator[](int cell) const { return m_cells[cell]; }

    bool hasHeights() const { return !std::ranges::all_of(m_cells, isVoid); }

    /// A void outside the grid.
    float nearest(Vec2 position) const;

    /// Bicubic: it passes through the cells and has no creases. The edge goes on outward.
    double interpolate(Vec2 position) const;

    /// A box blur, with zeros beyond the edges.
    void blur(int radius);

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<float> m_cells;
};

} // namespace osm
