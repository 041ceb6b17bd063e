#pragma once

#include "tour/traffic/line.h"
#include "tour/traffic/tract.h"

namespace tour {

/// Lays lines over the roads and rails until each has the traffic that its class, its shops and
/// its houses call for.
LinePlan planLines(const Tract &tract, osm::Side side);

} // namespace tour
