#pragma once

#include "osm/model/clip.h"
#include "osm/read/dataset.h"

namespace osm::reading {

/// An object's tags and its paths, none of which lacks a node.
struct Outline {
    OsmId id;
    Tags tags;
    std::vector<Path> paths;
    Box bounds;
};

/// The ways and multipolygons of a Dataset, into which they point, made fit for GDAL.
struct Outlines {
    std::vector<Outline> lines;  ///< one path each
    std::vector<Outline> areas;  ///< closed paths only
    std::vector<Outline> shores; ///< water whose outer ring is open or missing
    std::vector<LocatedProblem> problems;
};

/// Keeps what reaches within `radiusM` of the projection's center.
Outlines traceOutlines(const Dataset &data, const Projection &projection, double radiusM);

} // namespace osm::reading
