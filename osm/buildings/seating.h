#pragma once

#include "osm/model/building.h"
#include "osm/model/terrain.h"

namespace osm::buildings {

/// Gives a building one level floor, at its door where the slope allows, and takes its walls down
/// to the lowest ground.
void seat(Building &building, const Terrain &terrain);

} // namespace osm::buildings
