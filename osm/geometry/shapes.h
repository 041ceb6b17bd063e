#pragma once

#include "osm/geometry/polygon.h"

#include <cstdint>

/// Polygon operations, through GEOS. Safe on any thread. Results are valid and oriented; an
/// operation that GEOS cannot carry out gives nothing, and is noted as a mishap.
namespace osm::shapes {

enum class Corners { Round, Sharp };
enum class Ends { Round, Flat };

struct Triangulation {
    std::vector<Vec2> points;
    std::vector<std::uint32_t> indices; ///< three for each counterclockwise triangle
};

bool isValid(const Polygon &polygon);
Polygons repair(const Polygon &polygon);

/// The polygons of one argument may overlap only here and in grow().
Polygons unite(const Polygons &polygons);
Polygons intersect(const Polygons &a, const Polygons &b);
Polygons subtract(const Polygons &from, const Polygons &removed);

/// Much faster than intersect().
Polygons cropToBox(const Polygon &polygon, const Box &box);
Polygons cropToBox(const Polygons &polygons, const Box &box);

/// A negative distance shrinks.
Polygons grow(const Polygons &polygons, double distanceM, Corners corners = Corners::Round);
Polygons stroke(const Polyline &line, double widthM, Ends ends = Ends::Round);

std::vector<Polyline> keepInside(const Polyline &line, const Polygons &polygons);
std::vector<Polyline> keepOutside(const Polyline &line, const Polygons &polygons);

/// The faces that the lines enclose, wherever they cross.
Polygons polygonize(const std::vector<Polyline> &lines);

Vec2 interiorPoint(const Polygon &polygon);
Ring convexHull(const std::vector<Vec2> &points);

/// Adds no points of its own, but for the rare polygon that GEOS can only divide in halves.
Triangulation triangulate(const Polygon &polygon);

} // namespace osm::shapes
