#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// Hangs the names of shops on the walls that face the street, with awnings and tables, and the
/// numbers of houses over their doors.
void signFronts(const Clip &clip, Furnishing &street);

} // namespace osm
