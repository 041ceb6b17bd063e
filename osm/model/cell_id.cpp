#include "osm/model/cell_id.h"

namespace osm {

std::vector<CellId> cellsTouching(const Box &box, int sizeM)
{
    std::vector<CellId> cells;
    if (box.isEmpty())
        return cells;
    const CellId first = CellId::at(box.min, sizeM);
    const CellId last = CellId::at(box.max, sizeM);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column)
            cells.push_back({sizeM, column, row});
    }
    return cells;
}

Ring Crop::outline() const
{
    return disc(center, radiusM, 128).outer;
}

std::vector<CellId> Crop::cells(int sizeM) const
{
    std::vector<CellId> cells = cellsTouching(bounds(), sizeM);
    std::erase_if(cells, [&](CellId cell) { return cell.square().distanceTo(center) >= radiusM; });
    return cells;
}

} // namespace osm
