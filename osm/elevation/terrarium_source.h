#pragma once

#include "osm/base/consent.h"
#include "osm/elevation/elevation_source.h"
#include "osm/geometry/projection.h"

#include <memory>

namespace osm {

std::unique_ptr<ElevationSource> openTerrariumSource(const QString &urlTemplate,
                                                     const Projection &projection,
                                                     const Consent &consent);

} // namespace osm
