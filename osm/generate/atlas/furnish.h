#pragma once

#include "osm/generate/roads/stop_lines.h"
#include "osm/rules/local_style.h"

namespace osm {

/// What furnishing a cell needs besides the cell.
struct Surveyed {
    const Clip &clip;
    const std::vector<const Polygon *> &houses; ///< their footprints, also far beyond the cell
    const std::vector<Halt> &halts;
    buildings::LocalStyle style;
    Side side;
};

/// Adds trees, barriers, props and gardens, the mapped ones first, and trims the cell.
void furnishAndTrim(const Surveyed &from, Cell &cell);

} // namespace osm
