#pragma once

#include "osm/generate/props/furnishing.h"
#include "osm/generate/roads/stop_lines.h"

namespace osm {

/// Whatever the catalog has a row for. What finds no room is reported.
void placeMappedProps(const Clip &clip, Furnishing &street);

/// Beside each of their stop lines.
void placeSignals(const std::vector<Halt> &halts, Furnishing &street);

} // namespace osm
