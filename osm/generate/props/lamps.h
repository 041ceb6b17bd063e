#pragma once

#include "osm/generate/props/free_ground.h"
#include "osm/model/clip.h"

namespace osm {

/// The mapped lamps, and more along the town's streets where none are mapped.
std::vector<Prop> placeLamps(const Clip &clip, const FreeGround &ground);

} // namespace osm
