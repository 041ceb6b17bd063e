#pragma once

#include "osm/generate/buildings/sites.h"

namespace osm::buildings {

/// A grandstand, or a stadium that is open to the sky.
bool isOpenStands(const Site &site);
/// A stadium is often mapped as one area, its field included.
Polygon withoutField(const Polygon &outline, const Site &site);
/// Tiers that rise away from the field, or else away from the wall with the door.
std::vector<Prism> tiersOf(const Volume &volume, const Site &site);

} // namespace osm::buildings
