#pragma once

#include "osm/model/clip.h"
#include "osm/model/town.h"

namespace osm {

/// Fills `town.navigation`, for the roads and buildings already there.
void addNavigation(const Clip &clip, Town &town);

} // namespace osm
