#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/rules/climate.h"

namespace osm::buildings {

/// Builds each volume's roof on its walls, which settles its height.
void addRoofs(Draft &draft, Climate climate);

} // namespace osm::buildings
