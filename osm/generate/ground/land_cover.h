#pragma once

#include "osm/model/clip.h"
#include "osm/model/land.h"

namespace osm {

/// The bare ground and all that covers it within a box, less the `wet` places, bottom first.
std::vector<LandArea> findLandCover(const Clip &clip, const Polygons &wet, const Box &box);

} // namespace osm
