#pragma once

#include "osm/geometry/vec.h"

#include <limits>
#include <span>
#include <vector>

namespace osm {

using Polyline = std::vector<Vec2>;

/// Closed, without repeating its first point.
using Ring = std::vector<Vec2>;

/// The outer ring runs counterclockwise and holes clockwise, so the inside is always to the left.
struct Polygon {
    Ring outer;
    std::vector<Ring> holes;
};

using Polygons = std::vector<Polygon>;

/// A straight stretch of an outline, with the inside to its left.
struct Edge {
    Vec3 from;
    Vec3 to;
};

struct Box {
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static Box around(Vec2 point, double marginM) { return Box{point, point}.grown(marginM); }
    bool isEmpty() const { return min.x > max.x; }
    Vec2 center() const { return (min + max) / 2; }
    Vec2 size() const { return max - min; }
    Box grown(double marginM) const
    {
        return {min - Vec2{marginM, marginM}, max + Vec2{marginM, marginM}};
    }
    void add(Vec2 p)
    {
        min = {std::min(min.x, p.x), std::min(min.y, p.y)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y)};
    }
    void join(const Box &other)
    {
        if (other.isEmpty())
            return;
        add(other.min);
        add(other.max);
    }

    double farthestFrom(Vec2 p) const
    {
        return length(Vec2{std::max(p.x - min.x, max.x - p.x), std::max(p.y - min.y, max.y - p.y)});
    }

    /// Zero inside.
    double distanceTo(Vec2 p) const
    {
        return length(Vec2{std::max({0.0, min.x - p.x, p.x - max.x}),
                           std::max({0.0, min.y - p.y, p.y - max.y})});
    }

    bool contains(Vec2 p) const
    {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    /// Without its east and north edges, so that of two neighbors one owns a point.
    bool owns(Vec2 p) const { return contains(p) && p.x < max.x && p.y < max.y; }

    bool intersects(const Box &o) const
    {
        return min.x <= o.max.x && max.x >= o.min.x && min.y <= o.max.y && max.y >= o.min.y;
    }
};

/// Calls `visit(from, to)` for each edge of the outer ring, then of the holes.
template <typename Visit>
void forEachEdge(const Polygon &polygon, Visit visit)
{
    const auto walk = [&](const Ring &ring) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
    };
    walk(polygon.outer);
    for (const Ring &hole : polygon.holes)
        walk(hole);
}

Box boundsOf(std::span<const Vec2> points);
Box boundsOf(std::span<const Vec3> points);
Box boundsOf(const Polygons &polygons);
/// Empty if they do not touch.
Box overlapOf(const Box &a, const Box &b);

/// Positive for a counterclockwise ring.
double signedArea(const Ring &ring);
double area(const Polygon &polygon);
double area(const Polygons &polygons);
double length(const Polyline &line);
Vec2 centroid(const Ring &ring);
bool isConvex(const Ring &ring);

/// Turns the rings the way Polygon demands.
void orient(Polygon &polygon);

bool contains(const Ring &ring, Vec2 point);
bool contains(const Polygon &polygon, Vec2 point);
bool contains(const Polygons &polygons, Vec2 point);

/// How far along the segment, from 0 to 1, its nearest point to `point` lies.
double nearestFraction(Vec2 point, Vec2 from, Vec2 to);
double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);
double distanceToOutline(const Polygon &polygon, Vec2 point);

/// With corners put in wherever two are more than `stepM` apart.
Polygon densified(const Polygon &polygon, double stepM);

Polygon rectangle(const Box &box);
Polygon disc(Vec2 center, double radiusM, int corners);

} // namespace osm
