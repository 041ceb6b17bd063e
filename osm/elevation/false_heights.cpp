#include "osm/elevation/false_heights.h"

#include "osm/elevation/grid_regions.h"

#include <optional>

namespace osm {
namespace {

constexpr double leastSpikeM = 20;

/// The few cells around one that stand far out from all beside them, above or below; none if there
/// are more, as at a cliff. `beside` is a cell of the ground that it would stand out from.
std::vector<int> spikeAt(const Grid &grid, int cell, int beside, double cellM)
{
    constexpr std::size_t mostCells = 9;
    const float sign = grid[cell] > grid[beside] ? 1 : -1;
    const float halfway = sign * (grid[cell] + grid[beside]) / 2;
    std::vector<int> spike{cell};
    std::vector<float> rim;
    float lowestTop = sign * grid[cell];
    for (std::size_t done = 0; done < spike.size() && spike.size() <= mostCells; ++done) {
        lowestTop = std::min(lowestTop, sign * grid[spike[done]]);
        forEachNeighbor(grid, spike[done], [&](int next) {
            if (sign * grid[next] <= halfway)
                rim.push_back(sign * grid[next]);
            else if (!Grid::isVoid(grid[next]) && std::ranges::count(spike, next) == 0)
                spike.push_back(next);
        });
    }
    if (spike.size() > mostCells || rim.size() < 3)
        return {};
    const auto [lowestRim, highestRim] = std::ranges::minmax(rim);
    // A rock may be as high as it is wide.
    const double leastM = std::max(
        {leastSpikeM, cellM * std::pow(spike.size(), 0.75), 2.0 * (highestRim - lowestRim)});
    return lowestTop - highestRim > leastM ? spike : std::vector<int>();
}

int voidSpikes(HeightPatch &patch)
{
    Grid &grid = patch.grid;
    const double cellM = patch.cellM();
    int count = 0;
    for (int cell = 1; cell < std::ssize(grid.cells()); ++cell) {
        if (std::abs(grid[cell] - grid[cell - 1]) > std::max(leastSpikeM, cellM)
            && cell % grid.width() > 0) {
            const std::vector<int> spike = spikeAt(grid, cell, cell - 1, cellM);
            count += !spike.empty();
            for (const int part : spike)
                grid[part] = Grid::voidValue;
        }
    }
    return count;
}

struct ZeroRim {
    float lowestStepM = std::numeric_limits<float>::infinity();
    bool isClosed = true; ///< by heights all round
};

ZeroRim rimAround(const std::vector<int> &zeros, const Grid &grid)
{
    ZeroRim rim;
    for (const int cell : zeros) {
        int known = 0;
        forEachNeighbor(grid, cell, [&](int next) {
            known += !Grid::isVoid(grid[next]);
            if (std::abs(grid[next]) > 0)
                rim.lowestStepM = std::min(rim.lowestStepM, std::abs(grid[next]));
        });
        rim.isClosed = rim.isClosed && known == 4;
    }
    return rim;
}

/// A real sea has a low shore somewhere. One that has only cliffs is known by the map: by its
/// coastline, or at least by having no houses on it.
int voidFalseZeros(HeightPatch &patch, const MapSupply &map)
{
    constexpr float lowShoreM = 10;
    constexpr float highestCliffM = 200;
    constexpr int enoughDryCells = 10;
    Grid &grid = patch.grid;
    std::optional<Grid> sea;
    std::optional<Grid> dry;
    int count = 0;
    for (const auto &zeros : regionsOf(grid, [&](int cell) { return grid[cell] == 0; })) {
        const ZeroRim rim = rimAround(zeros, grid);
        if (rim.lowestStepM < lowShoreM || std::isinf(rim.lowestStepM))
            continue;
        if (!sea) {
            sea = coverOf(patch, map(), MapClass::Sea);
            dry = coverOf(patch, map(), MapClass::DryLand);
        }
        if (std::ranges::any_of(zeros, [&](int cell) { return (*sea)[cell] > 0.5; }))
            continue;
        const auto dryCells =
            std::ranges::count_if(zeros, [&](int cell) { return (*dry)[cell] > 0.2; });
        if (!rim.isClosed && rim.lowestStepM < highestCliffM && dryCells < enoughDryCells)
            continue;
        for (const int cell : zeros)
            grid[cell] = Grid::voidValue;
        ++count;
    }
    return count;
}

} // namespace

int voidFalseHeights(HeightPatch &patch, const MapSupply &map)
{
    const int zeros = voidFalseZeros(patch, map);
    return zeros + voidSpikes(patch);
}

} // namespace osm
