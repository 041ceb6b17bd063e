#pragma once

#include "osm/generate/roads/way_graph.h"

namespace osm {

/// The footprints of the buildings that stand on the ground .
std::vector<const Polygon *> groundFootprints(const Clip &clip);

/// A short tunnel through a house, on the street's own layer, is a passage.
void findPassages(Ways &ways, const std::vector<const Polygon *> &houses);

/// How far beyond a box the houses are needed, for the streets that touch it.
constexpr double frontageMarginM = 260;

/// Fits the width of each street that touches the box to the room between its houses, and gives
/// sidewalks to untagged streets that are lined with houses.
void fitStreetsToHouses(Ways &ways, const WayGraph &graph,
                        const std::vector<const Polygon *> &houses, const Box &bounds);

} // namespace osm
