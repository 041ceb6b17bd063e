#pragma once

#include "osm/generate/roads/roadbed.h"
#include "osm/generate/roads/runs.h"
#include "osm/geometry/region.h"
#include "osm/model/cell.h"

namespace osm {

/// Finds where bridges can stand. Its arguments must outlive it.
class PierBuilder {
public:
    PierBuilder(const WayGraph &graph, const Region &water, const Cell &cell);

    /// Evenly along a bridge and at its landward ends, but never on a road or track below.
    std::vector<Pier> piersOf(const Way &bridge, const Stations &outline) const;

private:
    std::optional<Pier> pierUnder(const Stations &stretch, double widthShare,
                                  double deckThicknessM) const;

    const WayGraph &m_graph;
    const Region &m_water;
    const Terrain &m_terrain;
    Roadbed m_roadbed;
};

} // namespace osm
