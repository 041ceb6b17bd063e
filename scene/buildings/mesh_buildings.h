#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

/// Fills the chunks' Wall and Roof meshes.
void meshBuildings(const osm::Town &town, double roofAccent, TownMesh &mesh, const osm::Job &job);

} // namespace scene
