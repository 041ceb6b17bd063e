#pragma once

#include "osm/generate/props/free_ground.h"
#include "osm/model/clip.h"

namespace osm {

/// Hedges, walls and fences , open wherever a road, path or track passes.
std::vector<Barrier> findBarriers(const Clip &clip, const FreeGround &ground);

} // namespace osm
