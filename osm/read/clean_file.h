#pragma once

#include "osm/read/outlines.h"

namespace osm::reading {

/// The lines and areas as a PBF file that GDAL's OSM driver reads without loss: sorted, complete
/// and renumbered, and tagged only `line=yes` or `polygon=yes`. Line i and then area i are numbered
/// from 1 on, as a way or, for an area of several rings, a relation. Everything is moved
/// `shiftDeg` to the east.
std::string writeCleanFile(const Outlines &outlines, int shiftDeg);

} // namespace osm::reading
