#pragma once

#include "osm/elevation/elevation_source.h"

namespace osm {

/// One patch from several, each laid over those before it and feathered at its edge. It is empty if
/// there are none.
HeightPatch mosaicOf(std::vector<HeightPatch> patches, double reachM, int cells);

} // namespace osm
