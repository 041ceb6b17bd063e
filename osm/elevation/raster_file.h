#pragma once

#include <QString>
#include <memory>

class GDALDataset;

namespace osm {

/// Opens a raster, or a zip file that holds one raster or many SRTM squares. Throws Error.
std::shared_ptr<GDALDataset> openRasterFile(const QString &path);

} // namespace osm
