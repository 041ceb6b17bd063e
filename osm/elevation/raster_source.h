#pragma once

#include "osm/elevation/height_source.h"
#include "osm/geometry/projection.h"

#include <memory>

namespace osm {

/// Throws Error if the file is no raster of heights with a place on Earth.
std::unique_ptr<HeightSource> openRasterSource(const QString &path, const Projection &projection);

} // namespace osm
