#pragma once

#include "osm/generate/buildings/draft.h"

namespace osm::buildings {

/// Builds the volumes that are no houses: ruins, building sites, stands and boats.
void addPrisms(Draft &draft);

} // namespace osm::buildings
