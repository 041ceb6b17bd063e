#pragma once

#include "osm/model/massing.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// A wood from afar: one skin over its crowns, which slopes to the ground at its edge.
Mesh meshCanopy(const osm::Massing &massing);

} // namespace scene
