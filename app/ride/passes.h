#pragma once

#include "tour/route/route.h"

namespace app {

/// Each place where a route comes about as near to a point as it ever does, in order. None if that
/// is beyond the reach.
std::vector<double> passesNear(const tour::Route &route, osm::Vec2 point, double reachM);

} // namespace app
