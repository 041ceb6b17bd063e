#pragma once

#include "osm/generate/roads/runs.h"

namespace osm {

/// Adds lane lines and reserved lanes that stop before junctions, arrows, and the mapped crossings.
void addMarkings(const Clip &clip, const std::vector<Run> &runs, const WayGraph &graph, Side side,
                 std::vector<Facet> &facets);

} // namespace osm
