#pragma once

#include "osm/read/elements.h"

namespace osm::reading {

/// The JSON of Overpass and of the OSM API, `out geom` included. The text is parsed once.
Source overpassJsonSource(const QByteArray &json);

} // namespace osm::reading
