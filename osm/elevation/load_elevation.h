#pragma once

#include "osm/elevation/map_cover.h"
#include "osm/model/elevation.h"
#include "osm/net/consent.h"

#include <memory>

namespace osm {

struct TerrainRequest {
    QStringList sources; ///< raster files, folders of them, and {z}/{x}/{y} URLs of Terrarium tiles
    Consent consent;
    MapSupply map; ///< without one, nothing is known of the town
};

struct LoadedElevation {
    std::shared_ptr<const Elevation> elevation;
    QString credit;       ///< to be shown on the picture; may be empty
    QStringList warnings; ///< translated
    QStringList files;    ///< that it was read from
};

/// Reads a mosaic in which the finer source wins: in detail within `radiusM` of the center, and
/// coarsely out to the horizon. It blocks. Throws NeedsConsent, or Error if the sources miss the
/// town.
LoadedElevation loadElevation(const TerrainRequest &request, const Projection &projection,
                              double radiusM, const Job &job = {});

bool isTerrainUrl(const QString &source);

/// What a user agrees to by naming these sources: their URLs, but none that their files name.
Consent consentTo(const QStringList &sources);

/// A public source of Terrarium tiles for the whole world, to be used only when the user asks.
QString defaultTerrainUrl();

} // namespace osm
