#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/rules/climate.h"
#include "osm/rules/local_style.h"

namespace osm::buildings {

/// A part takes from its outline what it does not state.
Looks inheritedLooks(const Mapped &own, const Mapped &outline);

/// Gives walls and roofs their materials and colors: from the tags, else by the building's id.
void addFinishes(Draft &draft, const LocalStyle &style);

} // namespace osm::buildings
