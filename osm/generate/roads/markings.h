#pragma once

#include "osm/generate/roads/runs.h"

namespace osm {

/// Adds lane lines that stop before junctions, and the mapped crossings.
void addMarkings(const Clip &clip, const std::vector<Run> &runs, const WayGraph &graph,
                 std::vector<Facet> &facets);

} // namespace osm
