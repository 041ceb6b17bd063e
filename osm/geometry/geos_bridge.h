#pragma once

#include "osm/geometry/polygon.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <memory>

/// Conversion between our geometry and that of GEOS.
namespace osm::geos {

/// This thread's own.
GEOSContextHandle_t context();

struct Deleter {
    void operator()(GEOSGeometry *geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, Deleter>;

Geometry fromPolygon(const Polygon &polygon);
Geometry fromPolygons(const Polygons &polygons, int collectionType = GEOS_MULTIPOLYGON);
Geometry fromLines(const std::vector<Polyline> &lines);

/// Parts of any other dimension are dropped; null gives nothing.
Polygons toPolygons(const Geometry &geometry);
std::vector<Polyline> toLines(const Geometry &geometry);

} // namespace osm::geos
