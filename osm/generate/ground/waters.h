#pragma once

#include "osm/generate/roads/way.h"
#include "osm/model/cell.h"

namespace osm {

/// How far beyond a cell its waters are worked out.
constexpr double waterMarginM = 60;

/// Fills the cell's waters and shores, and gives the hole that they make in the ground. Ways that
/// are no bridges, piers and the `houses` stay dry.
Polygons addWaters(const Clip &clip, const Ways &ways, const std::vector<const Polygon *> &houses,
                   Cell &cell);

} // namespace osm
