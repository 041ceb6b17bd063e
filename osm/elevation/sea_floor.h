#pragma once

#include "osm/elevation/map_cover.h"

namespace osm {

/// The height of the water behind a coastline.
double seaLevelAtM(LatLon place);

/// Raises the sea floor to the surface, with the shore that a coarse raster lets sink with it. Dry
/// land keeps its depth. Where the map cannot tell, a source that `hasSeaFloor` is raised.
void raiseSeaFloor(HeightPatch &patch, double seaLevelM, bool hasSeaFloor, const MapSupply &map);

} // namespace osm
