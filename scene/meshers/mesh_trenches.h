#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

void meshTrenchWall(const osm::TrenchWall &wall, const osm::Terrain &terrain, Chunk &chunk);
/// The ceiling and the roof over a piece of a tunnel's floor.
void meshTunnelRoof(const osm::Facet &floor, Chunk &chunk);
/// The lamps along a covered trench.
void meshTunnelLamps(const osm::Trench &trench, Chunk &chunk);

} // namespace scene
