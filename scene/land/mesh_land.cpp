#include "scene/land/mesh_land.h"

namespace scene {

void meshLand(const osm::Town &, TownMesh &, const osm::Job &) {}

} // namespace scene
