#pragma once

#include "osm/generate/roads/runs.h"

namespace osm {

/// The piece of street that rounds the corner between two arms of a junction.
struct StreetCorner {
    Ribbon shape;
    const Way *way = nullptr; ///< the one that it is paved like
    bool hasCurb = false;
};

std::vector<StreetCorner> streetCorners(const WayGraph &graph, const Box &box);

} // namespace osm
