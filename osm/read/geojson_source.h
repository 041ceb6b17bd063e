#pragma once

#include "osm/read/elements.h"

namespace osm::reading {

/// A feature collection, or one feature to a line.
Source geoJsonSource(const QByteArray &json);

} // namespace osm::reading
