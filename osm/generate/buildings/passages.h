#pragma once

#include "osm/generate/buildings/streets.h"
#include "osm/model/building.h"

namespace osm::buildings {

/// Opens a seated building for the roads that are tagged as passing through it.
void openPassages(Building &building, const Streets &streets);

} // namespace osm::buildings
