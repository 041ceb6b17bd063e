#pragma once

#include "osm/model/building.h"

namespace osm::roofs {

/// A few chimneys on the upper slopes of a ridged roof; none on any other.
std::vector<Chimney> placeChimneys(const Roof &roof, double footprintM2, std::uint64_t seed);

} // namespace osm::roofs
