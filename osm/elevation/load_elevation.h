#pragma once

#include "osm/base/job.h"
#include "osm/geometry/projection.h"
#include "osm/model/elevation.h"

#include <QStringList>
#include <memory>

namespace osm {

struct LoadedElevation {
    std::shared_ptr<const Elevation> elevation;
    QString credit;       ///< to be shown on the picture; may be empty
    QStringList warnings; ///< translated
};

/// Reads a raster file, or Terrarium tiles from a {z}/{x}/{y} URL: in detail within `radiusM` of
/// the center, and coarsely out to the horizon. It blocks. Throws Error if the source misses the
/// town.
LoadedElevation loadElevation(const QString &source, const Projection &projection, double radiusM,
                              const Job &job = {});

/// A public source of Terrarium tiles for the whole world, to be used only when the user asks.
QString defaultTerrainUrl();

} // namespace osm
