#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/generate/buildings/streets.h"

namespace osm::buildings {

/// Chooses the walls with doors and shop windows, and the places of a canopy's posts.
void faceStreets(Draft &draft, const Streets &streets);

} // namespace osm::buildings
