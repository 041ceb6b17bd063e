#pragma once

#include "osm/geometry/vec.h"

#include <limits>
#include <vector>

namespace osm {

/// Heights in meters at whole coordinates. A cell starts as a void.
class HeightGrid {
public:
    static constexpr float voidHeight = std::numeric_limits<float>::quiet_NaN();
    static bool isVoid(float heightM) { return std::isnan(heightM); }

    /// What lies outside the Earth's range marks a void or is no height at all.
    static float heightOrVoid(double heightM)
    {
        return heightM > -12'000 && heightM < 9'000 ? float(heightM) : voidHeight;
    }

    HeightGrid() = default;
    HeightGrid(int width, int height)
        : m_width(width), m_height(height), m_cells(std::size_t(width) * height, voidHeight)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    std::vector<float> &cells() { return m_cells; }
    const std::vector<float> &cells() const { return m_cells; }
    float &at(int x, int y) { return m_cells[std::size_t(y) * m_width + x]; }
    float at(int x, int y) const { return m_cells[std::size_t(y) * m_width + x]; }

    float &operator[](int cell) { return m_cells[cell]; }
    float operator[](int cell) const { return m_cells[cell]; }

    bool hasHeights() const { return !std::ranges::all_of(m_cells, isVoid); }

    /// A void outside the grid.
    float nearest(Vec2 position) const;

    /// Bicubic: it passes through the cells and has no creases. The edge goes on outward.
    double interpolate(Vec2 position) const;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<float> m_cells;
};

} // namespace osm
