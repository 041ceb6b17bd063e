#pragma once

#include "osm/generate/roads/runs.h"
#include "osm/geometry/region.h"
#include "osm/model/cell.h"

namespace osm {

/// Adds the decks, sides, railings and piers of the raised runs.
void addBridges(const std::vector<Run> &runs, const WayGraph &graph, const Region &water,
                Cell &cell);

} // namespace osm
