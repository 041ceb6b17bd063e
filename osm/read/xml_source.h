#pragma once

#include "osm/read/elements.h"

class QIODevice;

namespace osm::reading {

/// OSM XML as the API, JOSM and Overpass write it, `out geom` included.
void readOsmXml(QIODevice &device, const Sink &sink);

} // namespace osm::reading
