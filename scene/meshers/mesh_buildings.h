#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

/// Fills the chunks' Wall and Roof meshes. Undersides, posts and the linings of passages go to
/// Structure, and chimneys and the boards along eaves to Detail.
void meshBuildings(const osm::Town &town, double roofAccent, TownMesh &mesh, const osm::Job &job);

} // namespace scene
