#include "osm/model/water_region.h"

namespace osm {

Region waterRegion(const Cell &cell)
{
    std::vector<const Polygon *> outlines;
    outlines.reserve(cell.waters.size());
    for (const Water &water : cell.waters)
        outlines.push_back(&water.outline);
    return {outlines, cell.square.grown(50)};
}

} // namespace osm
