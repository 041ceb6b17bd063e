#pragma once

#include "osm/generate/roads/way_graph.h"
#include "osm/geometry/region.h"

namespace osm {

/// From the surface of a bridge to its underside.
double deckThicknessM(const WayProfile &way);

/// Raises bridges until they clear the ways under them, and turns their approaches into ramps.
void liftBridges(Ways &ways, const WayGraph &graph, const Region &water, bool isFlat);

} // namespace osm
