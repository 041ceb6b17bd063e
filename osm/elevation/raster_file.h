#pragma once

#include <QStringList>
#include <memory>

class GDALDataset;

namespace osm {

struct Raster {
    QString name; ///< for messages
    std::shared_ptr<GDALDataset> dataset;
};

struct Rasters {
    std::vector<Raster> layers; ///< the tiles of one product are one layer
    QStringList files;          ///< all that they are read from
};

/// Opens rasters, and those in zip files and folders. It needs a GdalSession, and throws Error.
Rasters openRasters(const QStringList &paths);

} // namespace osm
