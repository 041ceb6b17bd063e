#pragma once

#include "scene/mesh/cell_mesh.h"

namespace scene {

/// `variation` is the building's Facade::variation.
void meshWalls(const osm::Volume &volume, std::uint8_t variation, Mesh &mesh);

} // namespace scene
