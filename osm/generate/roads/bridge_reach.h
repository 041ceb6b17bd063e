#pragma once

#include "osm/store/selection.h"

namespace osm {

/// The height of a bridge or tunnel depends on its far ends and on all that it crosses. These are
/// the boxes, beyond the usual margin, whose ways a square must know to agree with its neighbors on
/// that.
std::vector<Box> bridgeReach(const Box &square, bool isFlat, const ClipSupply &supply);

} // namespace osm
