#pragma once

#include "osm/generate/roads/runs.h"

namespace osm {

/// Paints the arrows of `turn:lanes` where a run ends its way.
void paintLaneArrows(const Run &run, const WayGraph &graph, Side side, std::vector<Facet> &facets);

} // namespace osm
