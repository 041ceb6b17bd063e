#pragma once

#include "osm/geometry/region.h"
#include "osm/model/cell.h"

namespace osm {

/// The water in and around a cell.
Region waterRegion(const Cell &cell);

} // namespace osm
