#pragma once

#include "osm/generate/roads/way_graph.h"

namespace osm {

/// Eases the corners of tram tracks into curves, across the joints of their ways.
void smoothTramTracks(Ways &ways, const WayGraph &graph);

} // namespace osm
