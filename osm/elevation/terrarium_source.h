#pragma once

#include "osm/elevation/elevation_source.h"
#include "osm/geometry/projection.h"
#include "osm/net/consent.h"

#include <memory>

namespace osm {

std::unique_ptr<ElevationSource> openTerrariumSource(const QString &urlTemplate,
                                                     const Projection &projection,
                                                     const Consent &consent);

} // namespace osm
