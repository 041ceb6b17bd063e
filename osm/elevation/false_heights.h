#pragma once

#include "osm/elevation/map_cover.h"

namespace osm {

/// Makes voids of spikes, and of the zeros that stand for missing data. Cliffs and the sea
/// stay. Gives the number of places.
int voidFalseHeights(HeightPatch &patch, const MapSupply &map);

} // namespace osm
