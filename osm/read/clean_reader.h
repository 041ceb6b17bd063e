#pragma once

#include <ogr_geometry.h>
#include <string>
#include <vector>

namespace osm::reading {

/// GDAL's geometry for each of the `count` objects of a clean file; null where it made none.
std::vector<OGRGeometryUniquePtr> readCleanFile(const std::string &content, std::size_t count);

} // namespace osm::reading
