#pragma once

#include "osm/geometry/projection.h"

#include <vector>

namespace osm::reading {

/// Of the projection's center. Quick for most places that are not.
bool isWithin(LatLon place, const Projection &projection, double radiusM);

/// The center of the disc that holds the most of `places`, which must not be empty. Where the disc
/// has room to spare, it is centered on them.
LatLon findCore(const std::vector<LatLon> &places, double radiusM);

} // namespace osm::reading
