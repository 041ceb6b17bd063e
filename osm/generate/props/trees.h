#pragma once

#include "osm/generate/props/free_ground.h"
#include "osm/model/clip.h"

namespace osm {

/// Mapped trees and rows, then those scattered through woods, parks and gardens.
std::vector<Tree> plantTrees(const Clip &clip, const FreeGround &ground);

} // namespace osm
