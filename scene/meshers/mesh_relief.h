#pragma once

#include "osm/model/building.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// Of sills, cornices and the like. wall.frag has it too.
Color trimColorOf(const osm::Volume &volume);
/// What runs along a house and stands out from it: cornices, courses, gutters and ridges.
void meshRelief(const osm::Volume &volume, Mesh &mesh);

} // namespace scene
