#pragma once

#include "osm/geometry/polygon.h"

#include <span>

namespace osm {

/// The corners of a convex ring that someone else owns.
using ConvexView = std::span<const Vec2>;

/// Splits convex rings along a line, and keeps its memory from one ring to the next.
class Splitter {
public:
    /// A half is empty if the ring only touches that side.
    struct Halves {
        ConvexView left;
        ConvexView right;
    };

    /// The halves view `convex` if the line misses it, and else last until the next split.
    Halves split(ConvexView convex, Vec2 from, Vec2 to);

private:
    Ring m_left;
    Ring m_right;
};

} // namespace osm
