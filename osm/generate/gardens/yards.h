#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// Among city blocks, turns blank ground into yards and verges, and lines some streets with trees.
void greenTheCity(Furnishing &street);

} // namespace osm
