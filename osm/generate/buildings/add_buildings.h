#pragma once

#include "osm/model/clip.h"
#include "osm/model/town.h"

namespace osm {

/// Adds the buildings within the crop, whole, and seats them on the town's terrain.
void addBuildings(const Clip &clip, Town &town);

} // namespace osm
