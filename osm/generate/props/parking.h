#pragma once

#include "osm/base/random.h"
#include "osm/generate/props/furnishing.h"
#include "osm/generate/props/junctions.h"

namespace osm {

/// Along the streets that have room, clear of junctions, crossings and stops; and in parking lots.
void parkCars(const Clip &clip, const std::vector<Junction> &junctions, Furnishing &street);

/// One of many sizes and colors, lying on the ground.
Prop parkedCar(Vec2 place, Vec2 ahead, Random &random, const Terrain &terrain);

} // namespace osm
