#pragma once

#include "osm/read/outlines.h"

namespace osm::reading {

/// Has GDAL make the geometry of the lines and areas, and adds them to the clip, repaired.
void addGeometry(const Outlines &outlines, Clip &clip, const Job &job);

} // namespace osm::reading
