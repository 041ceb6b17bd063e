#pragma once

#include "osm/land/region.h"
#include "osm/land/runs.h"
#include "osm/model/town.h"

namespace osm {

/// Adds the decks, sides, railings and piers of the raised runs.
void addBridges(const std::vector<Run> &runs, const WayGraph &graph, const Region &water,
                Town &town);

} // namespace osm
