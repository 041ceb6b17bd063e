#include "osm/elevation/mosaic.h"

#include "osm/elevation/fill_voids.h"
#include "osm/elevation/grid_regions.h"
#include "osm/elevation/local_heights.h"

namespace osm {

HeightPatch mosaicOf(std::vector<HeightPatch> patches, double reachM, int cells)
{
    constexpr double featherM = 40;
    constexpr float edgeSteps = 0.5F; // halfway from the last height to the first void
    if (patches.size() < 2)
        return patches.empty() ? HeightPatch() : std::move(patches.front());

    const double cellM = 2 * reachM / cells;
    HeightPatch mosaic{Grid(cells + 1, cells + 1),
                       [=](Vec2 point) { return (point + Vec2{reachM, reachM}) / cellM; }};
    for (HeightPatch &patch : patches) {
        const double featherSteps = std::max(1.0, featherM / patch.cellM());
        HeightPatch inset{
            stepsTo(patch.grid, [&](int cell) { return Grid::isVoid(patch.grid[cell]); }),
            patch.locate};
        for (float &steps : inset.grid.cells())
            steps = std::min(steps, float(2 * featherSteps + 2));
        fillVoids(patch.grid);
        const LocalHeights heights(patch, reachM, cells);
        const LocalHeights insets(inset, reachM, cells);
        for (int y = 0; y <= cells; ++y) {
            for (int x = 0; x <= cells; ++x) {
                const Vec2 point{x * cellM - reachM, y * cellM - reachM};
                const double steps = insets.heightAt(point) - edgeSteps;
                if (steps <= 0)
                    continue;
                float &belowM = mosaic.grid.at(x, y);
                const double heightM = heights.heightAt(point);
                belowM =
                    float(Grid::isVoid(belowM)
                              ? heightM
                              : mix<double>(belowM, heightM, smoothstep(0, featherSteps, steps)));
            }
        }
    }
    return mosaic;
}

} // namespace osm
