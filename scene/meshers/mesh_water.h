#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

/// The part of its surface that lies in the chunk's square.
void meshWater(const osm::Water &water, Chunk &chunk);

/// A quay or an earth bank, or the face of water that steps down .
void meshShore(const osm::Shore &shore, const osm::Terrain &terrain, const osm::Density &density,
               Chunk &chunk);

} // namespace scene
