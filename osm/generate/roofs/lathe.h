#pragma once

#include "osm/model/building.h"

namespace osm::roofs {

/// The distance from the ring's centroid to the nearest line along one of its edges. Only if it is
/// positive can the ring shrink to that point without folding.
double latheRadiusM(const Ring &ring);

/// Shrinks the ring toward its centroid along a profile, whose points are (scale, height). Corners
/// that turn less than `smoothBelowDeg` are rounded off by their normals.
RoofSurface lathe(const Ring &ring, const Polyline &profile, double smoothBelowDeg);

} // namespace osm::roofs
