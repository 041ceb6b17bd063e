#include "scene/land/density.h"

namespace scene {
namespace {

constexpr double densityCellM = 45;

void blur(std::vector<double> &values, std::size_t stride)
{
    const std::vector<double> sharp = values;
    for (std::size_t i = stride; i + stride < values.size(); ++i)
        values[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3;
}

} // namespace

Density::Density(const osm::Town &town)
    : m_side(2 * int(town.radiusM / densityCellM) + 8), m_builtShares(std::size_t(m_side) * m_side)
{
    for (const osm::Building &building : town.buildings) {
        const osm::Vec2 cell = cellOf(boundsOf(building.outline).center());
        m_builtShares[std::lround(cell.y) * m_side + std::lround(cell.x)] +=
            area(building.outline) / (densityCellM * densityCellM);
    }
    for (const int stride : {1, m_side, 1, m_side})
        blur(m_builtShares, stride);
}

osm::Vec2 Density::cellOf(osm::Vec2 point) const
{
    const auto cell = [&](double atM) {
        return std::clamp(atM / densityCellM + m_side / 2.0, 0.0, m_side - 1.001);
    };
    return {cell(point.x), cell(point.y)};
}

double Density::at(osm::Vec2 point) const
{
    const osm::Vec2 cell = cellOf(point);
    const auto alongRow = [&](int row) {
        const double *west = &m_builtShares[row * m_side + int(cell.x)];
        return osm::mix(west[0], west[1], cell.x - int(cell.x));
    };
    const int row = int(cell.y);
    return osm::smoothstep(0.1, 0.22, osm::mix(alongRow(row), alongRow(row + 1), cell.y - row));
}

} // namespace scene
