#pragma once

#include "osm/generate/roads/way.h"
#include "osm/model/town.h"

namespace osm {

/// The town's terrain, shaped for its waters and for the planned heights of the ways. It meets the
/// untouched land at the rim.
Terrain gradeTerrain(const Town &town, const Ways &ways);

} // namespace osm
