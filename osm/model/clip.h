#pragma once

#include "osm/geometry/polygon.h"
#include "osm/geometry/projection.h"
#include "osm/model/problem.h"
#include "osm/model/tags.h"

namespace osm {

struct PointFeature {
    OsmId id;
    Tags tags;
    Vec2 position;
};

/// A way that is no area, or one unbroken stretch of it: several may share an id.
struct LineFeature {
    OsmId id;
    Tags tags;
    Polyline points;
    /// One for each point, never 0. A file without node ids gets one for each distinct position.
    std::vector<std::int64_t> nodeIds;
};

/// Its polygons are valid and oriented. The sea is one tagged natural=water and water=sea.
struct AreaFeature {
    OsmId id;
    Tags tags;
    Polygons polygons;
};

/// A relation of type=restriction. It has a via node or via ways.
struct RestrictionFeature {
    OsmId id;
    Tags tags;
    std::vector<std::int64_t> fromWays;
    std::int64_t viaNode = 0;
    std::vector<std::int64_t> viaWays;
    std::vector<std::int64_t> toWays;
    Box bounds; ///< of the ways that it leads from
};

/// A named settlement anywhere in the file.
struct Settlement {
    QString name;
    QString kind; ///< the value of place=*
    LatLon position;
};

/// Some of a file's features, in local meters and still with their raw tags. They are whole, and
/// sorted by id.
struct Clip {
    std::vector<PointFeature> points;
    std::vector<LineFeature> lines;
    std::vector<AreaFeature> areas;
    std::vector<RestrictionFeature> restrictions;
    std::vector<LocatedProblem> problems;
};

} // namespace osm
