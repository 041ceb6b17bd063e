#include "osm/elevation/grid_regions.h"

namespace osm {

std::vector<std::vector<int>> regionsOf(const Grid &grid, const CellTest &belongs)
{
    std::vector<std::vector<int>> regions;
    std::vector<bool> isSeen(grid.cells().size());
    for (int start = 0; start < std::ssize(isSeen); ++start) {
        if (isSeen[start] || !belongs(start))
            continue;
        std::vector<int> &region = regions.emplace_back(1, start);
        isSeen[start] = true;
        for (std::size_t done = 0; done < region.size(); ++done) {
            forEachNeighbor(grid, region[done], [&](int next) {
                if (!isSeen[next] && belongs(next)) {
                    isSeen[next] = true;
                    region.push_back(next);
                }
            });
        }
    }
    return regions;
}

Grid stepsTo(const Grid &grid, const CellTest &isGoal)
{
    constexpr float far = std::numeric_limits<float>::infinity();
    Grid steps(grid.width(), grid.height());
    std::vector<int> reached;
    for (int cell = 0; cell < std::ssize(steps.cells()); ++cell) {
        steps[cell] = isGoal(cell) ? 0 : far;
        if (steps[cell] == 0)
            reached.push_back(cell);
    }
    for (std::size_t done = 0; done < reached.size(); ++done) {
        const int cell = reached[done];
        forEachNeighbor(grid, cell, [&](int next) {
            if (steps[next] == far) {
                steps[next] = steps[cell] + 1;
                reached.push_back(next);
            }
        });
    }
    return steps;
}

} // namespace osm
