#include "osm/elevation/fill_voids.h"

namespace osm {
namespace {

struct VoidCell {
    int x = 0;
    int y = 0;
};

/// In checkerboard order, so that no cell's new height waits for the one before it.
std::vector<VoidCell> voidsOf(const Grid &grid)
{
    std::vector<VoidCell> voids;
    for (const int parity : {0, 1})
        for (int y = 0; y < grid.height(); ++y)
            for (int x = (y + parity) % 2; x < grid.width(); x += 2)
                if (Grid::isVoid(grid.at(x, y)))
                    voids.push_back({x, y});
    return voids;
}

float meanOfBlock(const Grid &grid, int left, int top)
{
    float sum = 0;
    int count = 0;
    for (int y = top; y < std::min(top + 2, grid.height()); ++y) {
        for (int x = left; x < std::min(left + 2, grid.width()); ++x) {
            if (!Grid::isVoid(grid.at(x, y))) {
                sum += grid.at(x, y);
                ++count;
            }
        }
    }
    return count > 0 ? sum / float(count) : Grid::voidValue;
}

Grid halved(const Grid &grid)
{
    Grid half((grid.width() + 1) / 2, (grid.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x)
            half.at(x, y) = meanOfBlock(grid, 2 * x, 2 * y);
    return half;
}

/// Solves Laplace's equation by over-relaxation, with about the same effort for any area.
void relaxVoids(Grid &grid, const std::vector<VoidCell> &voids)
{
    constexpr float overRelaxation = 1.6F;
    const int right = grid.width() - 1;
    const int bottom = grid.height() - 1;
    const auto sweeps = std::clamp<std::size_t>(500'000 / voids.size(), 12, 200);
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
        // Overshooting leaves a fine ripple, which plain sweeps take out.
        const float step = sweep + 4 < sweeps ? overRelaxation : 1;
        for (const auto [x, y] : voids) {
            const float sum = grid.at(std::max(x - 1, 0), y) + grid.at(std::min(x + 1, right), y)
                              + grid.at(x, std::max(y - 1, 0))
                              + grid.at(x, std::min(y + 1, bottom));
            grid.at(x, y) += step * (sum / 4 - grid.at(x, y));
        }
    }
}

} // namespace

void fillVoids(Grid &grid)
{
    const std::vector<VoidCell> voids = voidsOf(grid);
    if (voids.empty() || voids.size() == grid.cells().size())
        return;
    Grid guess = halved(grid);
    fillVoids(guess);
    for (const auto [x, y] : voids)
        grid.at(x, y) = float(guess.interpolate({(x - 0.5) / 2, (y - 0.5) / 2}));
    relaxVoids(grid, voids);
}

} // namespace osm
