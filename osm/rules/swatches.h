#pragma once

#include "osm/model/building.h"
#include "osm/rules/climate.h"

/// The colors of buildings whose tags give none.
namespace osm::buildings {

QRgb wallSwatch(WallMaterial material, Climate climate, std::uint64_t seed);
QRgb roofSwatch(RoofMaterial material, Climate climate, std::uint64_t seed);

} // namespace osm::buildings
