#pragma once

#include "osm/generate/roads/runs.h"
#include "osm/model/cell.h"

namespace osm {

/// A mapped signal, and the lines at which it stops traffic.
struct Halt {
    const PointFeature *signal = nullptr;
    std::vector<StopLine> lines; ///< their signals are not yet placed
};

/// Paints the lines too.
std::vector<Halt> findHalts(const Clip &clip, const WayGraph &graph, Side side,
                            std::vector<Facet> &facets);

} // namespace osm
