#pragma once

#include "scene/mesh/town_mesh.h"
#include "scene/meshers/density.h"

namespace scene {

/// The part of its surface that lies in the chunk's square.
void meshWater(const osm::Water &water, Chunk &chunk);

/// A quay or an earth bank, or the face of water that steps down or meets the map.
void meshShore(const osm::Shore &shore, const osm::Terrain &terrain, const Density &density,
               Chunk &chunk);

} // namespace scene
