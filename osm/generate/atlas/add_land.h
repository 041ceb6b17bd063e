#pragma once

#include "osm/model/clip.h"
#include "osm/model/town.h"

namespace osm {

/// Adds roads, rails, bridges, water and land cover, and shapes the terrain to carry them.
void addGround(const Clip &clip, Town &town);

/// Adds trees, lamps, hedges, walls and fences, clear of the roads and buildings already there.
void addFurniture(const Clip &clip, Town &town);

} // namespace osm
