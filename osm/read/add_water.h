#pragma once

#include "osm/read/outlines.h"

namespace osm::reading {

/// Adds the sea, and the lakes and rivers whose `shores` are open, or reports why not.
void addWater(const Dataset &data, const std::vector<Outline> &shores, const Projection &projection,
              const Box &dataBounds, Clip &clip);

} // namespace osm::reading
