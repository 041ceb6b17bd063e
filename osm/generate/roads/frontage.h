#pragma once

#include "osm/generate/roads/way_graph.h"

namespace osm {

/// The footprints of the buildings that stand on the ground within the box.
std::vector<const Polygon *> groundFootprints(const Clip &clip, const Box &bounds);

/// Fits the width of each street to the room between its houses, and gives sidewalks to untagged
/// streets that are lined with houses.
void fitStreetsToHouses(Ways &ways, const WayGraph &graph,
                        const std::vector<const Polygon *> &houses, const Box &bounds);

} // namespace osm
