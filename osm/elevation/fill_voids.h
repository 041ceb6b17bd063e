#pragma once

#include "osm/geometry/grid.h"

namespace osm {

/// Stretches a membrane over each void, so a hole in a slope is mended with that slope, and land
/// beyond the data levels out with no step. A grid without heights stays as it is.
void fillVoids(Grid &grid);

} // namespace osm
