#pragma once

#include "osm/geometry/polygon.h"
#include "osm/read/elements.h"

namespace osm::reading {

/// A way's nodes in order; null for one that is not in the file.
using Path = std::vector<const OsmNode *>;

/// A file's objects in memory. After settle() they are sorted by id, each is there once, in its
/// newest version, and deleted ones are gone.
struct Dataset {
    std::vector<OsmNode> nodes;
    std::vector<OsmWay> ways;
    std::vector<OsmRelation> relations;
    std::vector<GeoBox> statedBounds;
    std::vector<Problem> problems;
    std::size_t deletedBuildingsAndRoads = 0;

    void settle();

    /// Null if there is none.
    const OsmWay *way(OsmId id) const;

    Path pathOf(const OsmWay &way) const;
};

/// Nothing if the file has more than `maxElements` objects.
std::optional<Dataset> loadWhole(const Source &source, std::size_t maxElements, const Job &job);

/// Missing nodes are left out.
Polyline toLocal(const Path &path, const Projection &projection);

} // namespace osm::reading
