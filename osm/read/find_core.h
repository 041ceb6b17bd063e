#pragma once

#include "osm/geometry/projection.h"

#include <vector>

namespace osm::reading {

/// Of the projection's center. Quick for most places that are not.
bool isWithin(LatLon place, const Projection &projection, double radiusM);

/// Something that speaks for a town being there.
struct TownSign {
    LatLon place;
    int weight = 1; ///< in houses
};

/// The center of the disc that holds the most of `places`, which must not be empty. Where the disc
/// has room to spare, it is centered on them.
LatLon findCore(const std::vector<TownSign> &places, double radiusM);

} // namespace osm::reading
