#pragma once

#include "osm/model/building.h"

#include <span>

namespace osm::roofs {

/// A height above each point.
struct Plane {
    Vec3 origin;
    Vec2 gradient;

    double heightAt(Vec2 point) const { return origin.z + dot(gradient, point - origin.xy()); }
};

/// A flat, convex piece of a roof, counterclockwise seen from above.
struct Facet {
    std::vector<Vec3> corners;
    Vec2 gradient;
};

using Facets = std::vector<Facet>;

/// The polygon itself if it is convex, else its triangles.
std::vector<Ring> convexPieces(const Polygon &polygon);

Facet facetOn(const Plane &plane, const Ring &ring);

/// These give a facet without corners if nothing is left.
Facet partBelow(const Facet &facet, const Plane &plane);
Facet partAbove(const Facet &facet, const Plane &plane);

double highestOf(const Facets &facets);

/// Maps heights through a profile, whose points are (old height, new height) and ascend. Its first
/// and last segments go on past its ends.
Facets bend(const Facets &facets, std::span<const Vec2> profile);

/// The roof above a segment: meters along it, and height.
Polyline sectionOf(const Facets &facets, Vec2 from, Vec2 to);

RoofSurface surfaceOf(const Facets &facets);

} // namespace osm::roofs
