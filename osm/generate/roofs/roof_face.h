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
struct RoofFace {
    std::vector<Vec3> corners;
    Vec2 gradient;
};

using RoofFaces = std::vector<RoofFace>;

/// The polygon itself if it is convex, else its triangles.
std::vector<Ring> convexPieces(const Polygon &polygon);

RoofFace facetOn(const Plane &plane, const Ring &ring);

/// These give a facet without corners if nothing is left.
RoofFace partBelow(const RoofFace &facet, const Plane &plane);
RoofFace partAbove(const RoofFace &facet, const Plane &plane);

double highestOf(const RoofFaces &facets);

/// Maps heights through a profile, whose points are (old height, new height) and ascend. Its first
/// and last segments go on past its ends.
RoofFaces bend(const RoofFaces &facets, std::span<const Vec2> profile);

/// The roof above a segment: meters along it, and height.
Polyline sectionOf(const RoofFaces &facets, Vec2 from, Vec2 to);

RoofSurface surfaceOf(const RoofFaces &facets);

} // namespace osm::roofs
