#pragma once

#include "osm/model/clip.h"
#include "osm/read/dataset.h"

/// The parts of a clip that need no geometry. Call them once the clip has its lines.
namespace osm::reading {

void addPoints(const Dataset &data, Clip &clip);
void addRestrictions(const Dataset &data, Clip &clip);
void addSettlements(const Dataset &data, Clip &clip);

} // namespace osm::reading
