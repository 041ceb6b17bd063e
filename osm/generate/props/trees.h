#pragma once

#include "osm/base/random.h"
#include "osm/generate/props/free_ground.h"
#include "osm/model/clip.h"

namespace osm {

/// Of their feet.
BoxIndex indexOfTrees(const std::vector<Tree> &trees);

/// With a crown that suits its height.
Tree grownTree(const Vec3 &foot, double heightM, bool isConifer, Random &random);

/// Mapped trees and rows, then those scattered through woods, parks and gardens.
std::vector<Tree> plantTrees(const Clip &clip, const FreeGround &ground);

} // namespace osm
