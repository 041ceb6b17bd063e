#pragma once

#include "osm/read/elements.h"

/// GIS features, read by GDAL and turned back into nodes, ways and multipolygons.
namespace osm::reading {

class GdalFile;

void readFeatures(GdalFile &file, const Sink &sink, const Job &job);

/// Any vector file that GDAL knows. Throws Error if it is none.
Source gisFileSource(const QString &path);

/// A folder of shapefiles or MapInfo tables, or a file geodatabase. Null for any other folder.
Source gisFolderSource(const QString &path);

} // namespace osm::reading
