#include "scene/buildings/mesh_buildings.h"

namespace scene {

void meshBuildings(const osm::Town &, double, TownMesh &, const osm::Job &) {}

} // namespace scene
