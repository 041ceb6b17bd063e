#pragma once

#include "osm/land/region.h"
#include "osm/land/way_graph.h"

namespace osm {

/// From the surface of a bridge to its underside.
double deckThicknessM(const WayProfile &way);

/// Raises bridges until they clear the ways under them, and turns their approaches into ramps.
void liftBridges(Ways &ways, const WayGraph &graph, const Region &water, bool isFlat);

} // namespace osm
