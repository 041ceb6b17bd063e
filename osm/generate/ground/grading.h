#pragma once

#include "osm/generate/roads/way.h"
#include "osm/model/cell.h"

namespace osm {

/// The cell's terrain, shaped for its waters and for the planned heights of the ways.
Terrain gradeTerrain(const Cell &cell, const Ways &ways);

} // namespace osm
