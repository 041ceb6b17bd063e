#pragma once

#include "osm/generate/roads/runs.h"
#include "osm/model/town.h"

namespace osm {

/// Adds carriageways with their sidewalks and curbs, paths, track beds and tracks.
void addStreets(const std::vector<Run> &runs, const WayGraph &graph, Town &town);

} // namespace osm
