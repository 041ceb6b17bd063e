#include "osm/buildings/add_buildings.h"

namespace osm {

void addBuildings(const Clip &, Town &) {}

} // namespace osm
