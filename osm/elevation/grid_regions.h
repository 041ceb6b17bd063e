#pragma once

#include "osm/geometry/grid.h"

#include <functional>

/// Parts of a grid. A cell is its index in Grid::cells().
namespace osm {

using CellTest = std::function<bool(int cell)>;

/// Calls `visit(neighbor)` for those of the four cells beside one that lie on the grid.
template <typename Visit>
void forEachNeighbor(const Grid &grid, int cell, Visit visit)
{
    const int x = cell % grid.width();
    if (x > 0)
        visit(cell - 1);
    if (x + 1 < grid.width())
        visit(cell + 1);
    if (cell >= grid.width())
        visit(cell - grid.width());
    if (cell + grid.width() < int(grid.cells().size()))
        visit(cell + grid.width());
}

/// The connected sets of the cells that pass the test.
std::vector<std::vector<int>> regionsOf(const Grid &grid, const CellTest &belongs);

/// For each cell, how many steps it is from one that passes the test; infinity if none does.
Grid stepsTo(const Grid &grid, const CellTest &isGoal);

} // namespace osm
