#pragma once

#include "osm/geometry/box_index.h"
#include "osm/model/land.h"
#include "osm/model/road.h"
#include "osm/model/terrain.h"

namespace osm {

/// Finds what is left of outlines where facets overlap: the outline of their union, without the
/// cost of building it.
class Exposure {
public:
    /// The terrain must outlive it.
    Exposure(std::vector<Facet> covers, const Terrain &terrain);

    /// The parts of an edge that have no cover just to their right, at about their height.
    std::vector<Edge> exposedParts(const Edge &edge, bool isRaised) const;

private:
    std::vector<Facet> m_covers;
    const Terrain &m_terrain;
    BoxIndex m_index;
};

} // namespace osm
