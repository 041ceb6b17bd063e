#pragma once

#include "osm/elevation/map_cover.h"

namespace osm {

/// Takes the roofs out of a surface model, which is known by rising where the map has buildings.
/// A ground model stays as it is.
void removeRoofs(HeightPatch &patch, const Clip &map);

} // namespace osm
