#pragma once

#include "scene/meshers/molds.h"

namespace scene {

/// Sills, hoods, balconies, columns, pipes and steps, where wall.frag leaves room for them.
void addWallFittings(const osm::Volume &volume, std::vector<Placement> &placements);

} // namespace scene
