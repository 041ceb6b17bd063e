#pragma once

#include "osm/elevation/elevation_source.h"
#include "osm/elevation/raster_file.h"
#include "osm/geometry/projection.h"

#include <memory>

namespace osm {

/// Throws Error if the file is no raster of heights with a place on Earth.
std::unique_ptr<ElevationSource> openRasterSource(const Raster &raster,
                                                  const Projection &projection);

} // namespace osm
