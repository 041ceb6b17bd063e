#pragma once

#include "osm/model/building.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

/// Its walls and roofs. Undersides, posts and the linings of passages go to Structure.
void meshBuilding(const osm::Building &building, Chunk &chunk);

/// Its chimneys, and the boards along its eaves.
void meshBuildingDetail(const osm::Building &building, Mesh &mesh);

} // namespace scene
