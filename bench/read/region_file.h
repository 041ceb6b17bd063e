#pragma once

#include "osm/geometry/projection.h"

#include <QString>

namespace bench {

constexpr osm::LatLon regionCenter{59.6, 17.7};

/// Writes a scratch PBF file of houses 30 m apart in a square around `regionCenter`.
QString writeRegionFile(int buildings);

} // namespace bench
