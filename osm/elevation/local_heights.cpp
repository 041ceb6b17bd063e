#include "osm/elevation/local_heights.h"

#include "osm/base/parallel.h"

namespace osm {
namespace {

/// Map projections are slow and nearly linear, so only every so many cells are located exactly.
constexpr int cellsPerBlock = 16;

/// Finer than the source, so that resampling keeps the shape of its spline.
int blocksAcross(const Grid &source, int maxCells)
{
    const int cells = std::clamp(4 * std::max(source.width(), source.height()), 64, maxCells);
    return cells / cellsPerBlock;
}

} // namespace

LocalHeights::LocalHeights(const HeightPatch &patch, double reachM, int maxCells) : m_reachM(reachM)
{
    const int blocks = blocksAcross(patch.grid, maxCells);
    const int cells = blocks * cellsPerBlock;
    m_cellsPerM = cells / (2 * reachM);
    m_grid = Grid(cells + 1, cells + 1);

    std::vector<Vec2> corners;
    for (int y = 0; y <= blocks; ++y)
        for (int x = 0; x <= blocks; ++x)
            corners.push_back(
                patch.locate(Vec2{2.0 * x / blocks - 1, 2.0 * y / blocks - 1} * reachM));

    // A spline overshoots at a cliff, which would dig a trench along the shore.
    m_lowestM = std::ranges::min(patch.grid.cells());
    parallelFor(cells + 1, [&](std::size_t line) {
        const int y = int(line);
        const int row = std::min(y / cellsPerBlock, blocks - 1);
        const double up = double(y) / cellsPerBlock - row;
        for (int x = 0; x <= cells; ++x) {
            const int column = std::min(x / cellsPerBlock, blocks - 1);
            const double along = double(x) / cellsPerBlock - column;
            const Vec2 *south = &corners[row * (blocks + 1) + column];
            const Vec2 *north = south + blocks + 1;
            const Vec2 position =
                mix(mix(south[0], south[1], along), mix(north[0], north[1], along), up);
            m_grid.at(x, y) = float(std::max(m_lowestM, patch.grid.interpolate(position)));
        }
    });
}

} // namespace osm
