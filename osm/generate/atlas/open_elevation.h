#pragma once

#include "osm/elevation/tiled_elevation.h"
#include "osm/store/store.h"

namespace osm {

/// Heights in a store's frame, mended with the help of its map.
std::shared_ptr<const TiledElevation> openElevation(const std::shared_ptr<const Store> &store,
                                                    const QStringList &sources,
                                                    const Consent &consent);

} // namespace osm
