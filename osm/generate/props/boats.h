#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// Along piers, and more of them in a marina or where `mooring` is tagged.
void moorBoats(const Clip &clip, Furnishing &street);

} // namespace osm
