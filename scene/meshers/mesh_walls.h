#pragma once

#include "scene/mesh/cell_mesh.h"

namespace scene {

void meshWalls(const osm::Volume &volume, Mesh &mesh);

} // namespace scene
