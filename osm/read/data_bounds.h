#pragma once

#include "osm/read/dataset.h"

namespace osm::reading {

/// The box that the file was cut to: the one it states, or else the one its content suggests.
Box dataBoundsOf(const Dataset &data, const Projection &projection, Vec2 town);

} // namespace osm::reading
