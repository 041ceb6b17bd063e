#pragma once

#include "osm/base/random.h"
#include "osm/generate/props/free_ground.h"
#include "osm/model/clip.h"

namespace osm {

/// Of their feet.
BoxIndex indexOfTrees(const std::vector<Tree> &trees);

/// Of a kind that grows there. A lime would have this height.
Tree grownTree(Vec2 place, double heightM, const FreeGround &ground, Random &random,
               const TreeHint &hint = {}, bool isInWood = false);

/// Mapped trees and rows, then those scattered through woods, parks and gardens.
std::vector<Tree> plantTrees(const Clip &clip, const FreeGround &ground);

} // namespace osm
