#pragma once

#include "osm/read/elements.h"

/// GIS features, read by GDAL and turned back into nodes, ways and multipolygons.
namespace osm::reading {

/// A feature collection, or one feature to a line.
void readGeoJson(const QByteArray &json, const Sink &sink, const Job &job);

void readGeoPackage(const QString &path, const Sink &sink, const Job &job);

} // namespace osm::reading
