#pragma once

#include "osm/land/way_graph.h"

namespace osm {

/// The footprints of the buildings that stand on the ground within the box.
std::vector<const Polygon *> groundFootprints(const Clip &clip, const Box &bounds);

/// Narrows the streets that would run into their houses, and gives sidewalks to untagged streets
/// that are lined with houses.
void fitStreetsToHouses(Ways &ways, const WayGraph &graph,
                        const std::vector<const Polygon *> &houses, const Box &bounds);

} // namespace osm
