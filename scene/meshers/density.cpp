#include "scene/meshers/density.h"

namespace scene {
namespace {

constexpr double densityCellM = 45;

std::vector<double> blurred(std::vector<double> values, std::size_t side, int rounds)
{
    for (int pass = 0; pass < 2 * rounds; ++pass) {
        const std::size_t stride = pass % 2 ? side : 1;
        const std::vector<double> sharp = values;
        for (std::size_t i = stride; i + stride < values.size(); ++i)
            values[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3;
    }
    return values;
}

/// 1 for the cells in the crop, and 0 for the others.
std::vector<double> cropMask(int side, double radiusM)
{
    std::vector<double> mask;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            mask.push_back(std::hypot(column - side / 2.0, row - side / 2.0) * densityCellM
                           <= radiusM);
    }
    return mask;
}

/// Blurred without counting the land outside the crop as empty.
std::vector<double> meansWithin(const std::vector<double> &mask, const std::vector<double> &values,
                                int side, int rounds)
{
    std::vector<double> means = blurred(values, side, rounds);
    const std::vector<double> weights = blurred(mask, side, rounds);
    for (std::size_t i = 0; i < means.size(); ++i)
        means[i] /= std::max(weights[i], 0.05);
    return means;
}

} // namespace

Density::Density(const osm::Town &town) : m_side(2 * int(town.radiusM / densityCellM) + 8)
{
    std::vector<double> builtShares(std::size_t(m_side) * m_side);
    for (const osm::Building &building : town.buildings) {
        const osm::Box bounds = boundsOf(building.outline);
        const osm::Vec2 from = cellOf(bounds.min) + osm::Vec2{0.5, 0.5};
        const osm::Vec2 to = cellOf(bounds.max) + osm::Vec2{0.5, 0.5};
        const int cells = (int(to.x) - int(from.x) + 1) * (int(to.y) - int(from.y) + 1);
        const double share = area(building.outline) / (cells * densityCellM * densityCellM);
        for (int row = int(from.y); row <= int(to.y); ++row) {
            for (int column = int(from.x); column <= int(to.x); ++column)
                builtShares[row * m_side + column] += share;
        }
    }
    // An open square is as urban as the district around it.
    const std::vector<double> inCrop = cropMask(m_side, town.radiusM);
    const std::vector<double> near = meansWithin(inCrop, builtShares, m_side, 2);
    const std::vector<double> district = meansWithin(inCrop, builtShares, m_side, 26);
    for (std::size_t i = 0; i < near.size(); ++i)
        m_densities.push_back(std::max(osm::smoothstep(0.16, 0.3, near[i]),
                                       osm::smoothstep(0.11, 0.19, district[i])));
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
        const double *west = &m_densities[row * m_side + int(cell.x)];
        return osm::mix(west[0], west[1], cell.x - int(cell.x));
    };
    const int row = int(cell.y);
    return osm::mix(alongRow(row), alongRow(row + 1), cell.y - row);
}

} // namespace scene
