#pragma once

#include "osm/geometry/polygon.h"

namespace app {

/// Chains lines that meet end to end without turning sharply, so that a name has room along them.
std::vector<osm::Polyline> joinLines(std::vector<osm::Polyline> lines);

} // namespace app
