#pragma once

#include "osm/model/clip.h"
#include "osm/model/network.h"

namespace osm {

/// Weighs tags, the sense of roundabouts and the layout of dual carriageways. Right if they are
/// silent.
Side inferDrivingSide(const Clip &clip);

} // namespace osm
