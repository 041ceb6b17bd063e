#pragma once

#include "osm/generate/props/furnishing.h"
#include "osm/generate/props/junctions.h"

namespace osm {

/// At one corner of each junction where streets of different names meet.
void placeStreetSigns(const std::vector<Junction> &junctions, Furnishing &street);

} // namespace osm
