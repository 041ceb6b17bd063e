#pragma once

#include "osm/generate/roofs/build_roof.h"

namespace osm::roofs {

/// The parapet's top is at height 0, and the deck lies `parapetM` below it.
BuiltRoof flatRoof(const Polygon &footprint, double parapetM);

} // namespace osm::roofs
