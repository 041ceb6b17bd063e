#include "osm/land/add_land.h"

namespace osm {

void addGround(const Clip &, Town &) {}

void addFurniture(const Clip &, Town &) {}

} // namespace osm
