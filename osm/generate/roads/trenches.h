#pragma once

#include "osm/generate/roads/runs.h"
#include "osm/model/cell.h"

namespace osm {

/// Adds the floors, walls and portals of cuttings and tunnels. Gives the holes that they make in
/// the ground, and cuts those out of the paths and sidewalks.
Polygons addTrenches(const std::vector<Run> &runs, const WayGraph &graph, Cell &cell);

} // namespace osm
