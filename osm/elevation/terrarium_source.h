#pragma once

#include "osm/elevation/height_source.h"
#include "osm/geometry/projection.h"

#include <memory>

namespace osm {

std::unique_ptr<HeightSource> openTerrariumSource(const QString &urlTemplate,
                                                  const Projection &projection);

} // namespace osm
