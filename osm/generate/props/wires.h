#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// Power lines between their towers, which it turns to suit, and the wires and masts of trams.
void hangWires(const Clip &clip, Furnishing &street);

} // namespace osm
