#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/generate/buildings/streets.h"

namespace osm::buildings {

/// Lifts a skywalk, or a building on a higher layer, over the street that runs under it.
void spanStreets(Draft &draft, const Streets &streets);

} // namespace osm::buildings
