#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/rules/local_style.h"

namespace osm::buildings {

/// Gives each volume its facade and its storeys. It needs its walls, roof and materials.
void chooseFacades(Draft &draft, const LocalStyle &style);

} // namespace osm::buildings
