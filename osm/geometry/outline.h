#pragma once

#include "osm/geometry/polygon.h"

#include <optional>

namespace osm {

/// An edge of a polygon. Its neighbors are positions in the list from edgesOf().
struct OutlineEdge {
    Vec2 from;
    Vec2 to;
    std::size_t previous = 0;
    std::size_t next = 0;

    Vec2 direction() const { return normalized(to - from); }
    double lengthM() const { return distance(from, to); }
};

/// In the order of forEachEdge().
std::vector<OutlineEdge> edgesOf(const Polygon &polygon);

/// Positive to the left, which on an outline is a convex corner.
double leftTurnDeg(Vec2 directionIn, Vec2 directionOut);

/// Moves each edge outward by its own distance and keeps their order, which shapes::grow() does
/// not. Gives nothing if an edge would turn around or cross another.
std::optional<Polygon> moveEdges(const Polygon &polygon, const std::vector<double> &distancesM);
std::optional<Polygon> moveEdges(const Polygon &polygon, double distanceM);

/// A rectangle at any angle.
struct TurnedBox {
    Vec2 center;
    Vec2 axis; ///< a unit vector
    double halfLengthM = 0;
    double halfWidthM = 0;

    double areaM2() const { return 4 * halfLengthM * halfWidthM; }
};

Polygon outlineOf(const TurnedBox &box);
TurnedBox boxAlong(const Ring &ring, Vec2 axis);

/// The smallest box that lies along one of the ring's edges; its axis is the long one.
TurnedBox tightestBox(const Ring &ring);

/// Points along a segment, no more than `stepM` apart, both ends included.
Polyline pointsAlong(Vec2 from, Vec2 to, double stepM);

} // namespace osm
