#pragma once

#include "osm/geometry/polygon.h"

namespace osm {

/// The parts within groundOutline().
Polygons cropToGround(const Polygons &polygons, double radiusM);

/// With corners put in wherever two are more than `stepM` apart.
Polygon densified(const Polygon &polygon, double stepM);

} // namespace osm
