#pragma once

#include "osm/generate/roads/way.h"
#include "osm/model/town.h"

namespace osm {

/// Fills the town's waters and shores, and gives the hole that they make in the ground. Ways that
/// are no bridges, piers and the `houses` stay dry.
Polygons addWaters(const Clip &clip, const Ways &ways, const std::vector<const Polygon *> &houses,
                   Town &town);

} // namespace osm
