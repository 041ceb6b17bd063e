#pragma once

#include "osm/buildings/climate.h"
#include "osm/buildings/draft.h"

namespace osm::buildings {

/// Builds each volume's roof on its walls, which settles its height and storeys.
void addRoofs(Draft &draft, Climate climate);

} // namespace osm::buildings
