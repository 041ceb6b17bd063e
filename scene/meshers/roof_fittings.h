#pragma once

#include "scene/meshers/molds.h"

namespace scene {

/// Dormers and chimney stacks on a pitched roof; stair heads, plant and skylights on a flat one.
void addRoofFittings(const osm::Volume &volume, std::vector<Placement> &placements);

} // namespace scene
