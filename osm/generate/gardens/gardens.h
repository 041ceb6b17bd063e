#pragma once

#include "osm/generate/props/furnishing.h"
#include "osm/rules/climate.h"

namespace osm {

/// Gives each detached house of the cell a lawn, a hedge, fence or wall, a driveway, a path and
/// shrubs. Larger houses on open land get the lawn, the path and the plants. They may reach out of
/// the cell.
void layGardens(const std::vector<const Polygon *> &houses, buildings::Climate climate,
                Furnishing &street);

} // namespace osm
