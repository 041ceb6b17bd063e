#include "osm/elevation/bare_ground.h"

#include "osm/elevation/fill_voids.h"
#include "osm/elevation/grid_regions.h"

#include <optional>

namespace osm {
namespace {

/// How much higher the raster is on a building than beside it, if the two plainly go together.
/// Each cell is set against those on either side of it, so that slopes do not count.
std::optional<double> roofHeightM(const Grid &heights, const Grid &built, double cellM)
{
    constexpr double houseWidthM = 15;
    constexpr double leastCorrelation = 0.3;
    constexpr double lowestRoofM = 2;
    constexpr int enoughSamples = 100;
    const int lag = std::max(1, int(std::lround(houseWidthM / cellM)));
    double builtSquares = 0;
    double heightSquares = 0;
    double products = 0;
    int samples = 0;
    for (int y = lag; y + lag < heights.height(); ++y) {
        for (int x = lag; x + lag < heights.width(); ++x) {
            const auto bump = [&](const Grid &grid) {
                return 4.0 * grid.at(x, y) - grid.at(x - lag, y) - grid.at(x + lag, y)
                       - grid.at(x, y - lag) - grid.at(x, y + lag);
            };
            const double builtBump = bump(built);
            const double bumpM = bump(heights);
            if (builtBump == 0 || std::isnan(bumpM))
                continue;
            builtSquares += builtBump * builtBump;
            heightSquares += bumpM * bumpM;
            products += builtBump * bumpM;
            ++samples;
        }
    }
    if (samples < enoughSamples || products < lowestRoofM * builtSquares
        || products < leastCorrelation * std::sqrt(builtSquares * heightSquares))
        return std::nullopt;
    return products / builtSquares;
}

/// Each cell becomes the one that `pick` prefers within a square around it.
template <typename Pick>
Grid extremesOf(Grid grid, int reach, Pick pick)
{
    for (int pass = 0; pass < 2; ++pass) {
        Grid turned(grid.height(), grid.width());
        for (int y = 0; y < grid.height(); ++y) {
            const float *row = &grid.at(0, y);
            for (int x = 0; x < grid.width(); ++x)
                turned.at(y, x) = pick(std::span(row + std::max(0, x - reach),
                                                 row + std::min(grid.width(), x + reach + 1)));
        }
        grid = std::move(turned);
    }
    return grid;
}

} // namespace

void removeRoofs(HeightPatch &patch, const Clip &map)
{
    constexpr double widestBuildingM = 150;
    Grid &heights = patch.grid;
    const double cellM = patch.cellM();
    const Grid built = coverOf(patch, map, MapClass::Buildings);
    const std::optional<double> roofM = roofHeightM(heights, built, cellM);
    if (!roofM)
        return;

    // The ground is stretched under the houses from the open land around them. That would flatten a
    // hill that is built over, so what is wider than any building is put back.
    const Grid steps = stepsTo(built, [&](int cell) { return built[cell] > 0; });
    const double eavesSteps = std::max(1.0, 4 / cellM);
    Grid ground = heights;
    for (int cell = 0; cell < std::ssize(heights.cells()); ++cell) {
        if (steps[cell] <= eavesSteps)
            ground[cell] = Grid::voidValue;
    }
    fillVoids(ground);
    if (!ground.hasHeights())
        return;
    Grid hills = heights;
    for (int cell = 0; cell < std::ssize(heights.cells()); ++cell)
        hills[cell] = std::fmax(0.0F, heights[cell] - float(*roofM * built[cell]) - ground[cell]);
    const int reach = int(std::ceil(widestBuildingM / 2 / cellM));
    hills = extremesOf(extremesOf(hills, reach, std::ranges::min), reach, std::ranges::max);
    for (int cell = 0; cell < std::ssize(heights.cells()); ++cell)
        heights[cell] = std::min(heights[cell], ground[cell] + hills[cell]);
}

} // namespace osm
