#pragma once

#include "osm/generate/roads/runs.h"
#include "osm/model/cell.h"

namespace osm {

/// Adds carriageways with their sidewalks and curbs, paths, track beds and tracks.
void addStreets(const std::vector<Run> &runs, const WayGraph &graph, Cell &cell);

} // namespace osm
