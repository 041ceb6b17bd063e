#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

void meshRoof(const osm::Volume &volume, double roofAccent, Mesh &mesh);

} // namespace scene
