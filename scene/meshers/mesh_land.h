#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

/// Fills every mesh of the chunks but Wall and Roof.
void meshLand(const osm::Town &town, TownMesh &mesh, const osm::Job &job);

} // namespace scene
