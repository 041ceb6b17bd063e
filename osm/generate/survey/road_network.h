#pragma once

#include "osm/model/clip.h"
#include "osm/model/network.h"

namespace osm {

/// As wide as their tags say, and all at height 0.
Network networkOf(const Clip &clip);

} // namespace osm
