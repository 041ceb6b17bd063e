#pragma once

#include "osm/download/corridor.h"
#include "tour/track/track.h"

namespace app {

/// Along what was ridden, and not between two files. Throws osm::Error past the limit.
osm::Corridor corridorOf(const tour::Track &track);

} // namespace app
