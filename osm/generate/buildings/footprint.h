#pragma once

#include "osm/geometry/polygon.h"

namespace osm::buildings {

/// Drops the corners in the middle of a facade, and keeps those of a curve.
Polygon withStraightWalls(const Polygon &polygon);

/// Drops the strips that are left where two outlines almost agree.
Polygons withoutSlivers(const Polygons &polygons);

/// Area over half the perimeter: the width of a long wing, and half that of a square.
double thicknessM(const Polygon &polygon);

/// Anything thicker is a hall, since daylight would not reach its middle.
constexpr double deepestWingM = 15.5;

} // namespace osm::buildings
