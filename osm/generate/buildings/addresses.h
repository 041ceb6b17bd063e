#pragma once

#include "osm/generate/buildings/draft.h"

namespace osm::buildings {

/// Gives each building its own address, and those of the points that it holds.
void addAddresses(std::vector<Draft> &drafts, const Clip &clip);

} // namespace osm::buildings
