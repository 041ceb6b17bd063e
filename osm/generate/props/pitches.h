#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// The lines and goals of the sports that have a usual layout.
void markPitches(const Clip &clip, Furnishing &street);

} // namespace osm
