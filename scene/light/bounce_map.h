#pragma once

#include "scene/light/daylight.h"
#include "scene/light/light_map.h"

namespace scene {

/// What the walls around each place do to its light, on the square of bakeTownLight(). Red and
/// green are the red and the blue of the walls, as they are lit. Blue is the share of the sky that
/// they leave to the ground, and alpha their height.
LightMap bakeBounce(const Cells &cells, const osm::Terrain &ground, Vec2 center,
                    const Daylight &light);

} // namespace scene
