#include "osm/elevation/sea_floor.h"

#include "osm/elevation/grid_regions.h"

namespace osm {
namespace {

constexpr double quayWidthM = 30;
constexpr double inlandM = 100; // from any water

/// In a basin that opens to the sea, the sea's part: the mapped sea, the quays, the slope that
/// climbs from there to the real shore, and whatever is deeper than all the dry land.
void raiseFromShore(HeightPatch &patch, const std::vector<int> &basin, const Grid &seaSteps,
                    float lowestDryM, float seaLevelM)
{
    constexpr double leastGradient = 0.01;
    constexpr float marginM = 2;
    Grid &grid = patch.grid;
    const double cellM = patch.cellM();
    std::vector<std::pair<int, float>> raised; // with the height that each had
    const auto raise = [&](int cell) {
        raised.emplace_back(cell, std::exchange(grid[cell], seaLevelM));
    };
    for (const int cell : basin) {
        if (seaSteps[cell] <= std::max(1.0, quayWidthM / cellM))
            raise(cell);
    }
    for (std::size_t done = 0; done < raised.size();) {
        const auto [cell, depthM] = raised[done++];
        forEachNeighbor(grid, cell, [&](int next) {
            if (grid[next] < seaLevelM
                && (grid[next] > depthM + leastGradient * cellM
                    || grid[next] < lowestDryM - marginM))
                raise(next);
        });
    }
}

Grid stepsToMapped(const HeightPatch &patch, const Clip &map, MapClass kind)
{
    const Grid cover = coverOf(patch, map, kind);
    return stepsTo(cover, [&](int cell) { return cover[cell] > 0.5; });
}

} // namespace

double seaLevelAtM(LatLon place)
{
    // OpenStreetMap gives one lake a coastline: the Caspian Sea.
    constexpr double caspianLevelM = -28;
    return Box{{46, 36}, {55.5, 47.5}}.contains({place.lon, place.lat}) ? caspianLevelM : 0;
}

void raiseSeaFloor(HeightPatch &patch, double seaLevelM, bool hasSeaFloor, const MapSupply &map)
{
    Grid &grid = patch.grid;
    const auto lows = regionsOf(grid, [&](int cell) { return grid[cell] < seaLevelM; });
    if (lows.empty())
        return;
    const Grid dry = coverOf(patch, map(), MapClass::DryLand);
    const Grid waterSteps = stepsToMapped(patch, map(), MapClass::Water);
    const Grid seaSteps = stepsToMapped(patch, map(), MapClass::Sea);
    const double inlandSteps = std::max(1.0, inlandM / patch.cellM());
    for (const std::vector<int> &low : lows) {
        auto lowestDryM = float(seaLevelM);
        bool isWet = hasSeaFloor;
        for (const int cell : low) {
            isWet = isWet || waterSteps[cell] <= 1;
            if (dry[cell] > 0 && waterSteps[cell] > inlandSteps)
                lowestDryM = std::min(lowestDryM, grid[cell]);
        }
        if (lowestDryM < float(seaLevelM)) {
            raiseFromShore(patch, low, seaSteps, lowestDryM, float(seaLevelM));
        } else if (isWet) {
            for (const int cell : low)
                grid[cell] = float(seaLevelM);
        }
    }
}

} // namespace osm
