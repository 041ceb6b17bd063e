#pragma once

#include "osm/geometry/polygon.h"

#include <optional>

/// Finding the water beside shores that the edge of a file has cut.
namespace osm::reading {

struct Shores {
    std::vector<Polyline> open;
    Polygons islands;
};

/// Points that are known to be on land or in water.
struct Evidence {
    std::vector<Vec2> dry;
    std::vector<Vec2> wet;
};

/// A lake or river, closed along `frame`; nothing if the evidence does not make its side plain.
std::optional<Polygons> closeInlandWater(const Shores &shores, const Box &frame,
                                         const Evidence &evidence);

/// The sea to the right of coastlines: out to `reach` if that floods no land, else within `frame`.
std::optional<Polygons> closeSea(const Shores &shores, const Box &frame, const Box &reach,
                                 const Evidence &evidence);

} // namespace osm::reading
