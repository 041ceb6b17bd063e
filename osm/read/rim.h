#pragma once

#include "osm/read/dataset.h"

#include <set>

namespace osm::reading {

/// What a file holds of a multipolygon's ways.
struct Rim {
    std::vector<const OsmWay *> outerWays;
    std::vector<Path> stretches;
    std::set<Position> innerCorners;
    Box bounds;
    bool lacksMember = false;
    bool lacksNode = false;

    bool isHole(const Path &ring) const { return innerCorners.contains(ring[1]->position); }
};

Rim rimOf(const OsmRelation &relation, const Dataset &data, const Projection &projection);

/// An old-style multipolygon leaves its tags to its outer ways.
Tags tagsOf(const OsmRelation &relation, const Rim &rim);

/// Left alone, a hole whose surrounding ring is broken would be taken for an area.
std::vector<Path> withoutStrayHoles(std::vector<Path> rings, const Rim &rim,
                                    const Projection &projection);

} // namespace osm::reading
