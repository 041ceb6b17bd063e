#pragma once

#include "osm/read/outlines.h"

namespace osm::reading {

/// Has GDAL make the geometry of the lines and areas, and adds them to the clip, repaired.
void addGeometry(const Outlines &outlines, const Projection &projection, Clip &clip);

} // namespace osm::reading
