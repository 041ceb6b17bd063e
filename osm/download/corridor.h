#pragma once

#include "osm/base/job.h"
#include "osm/download/overpass_query.h"
#include "osm/download/places.h"
#include <QUrl>

namespace osm {

/// The land along a line, in pieces that are small enough to ask a public server for.
struct Corridor {
    static constexpr std::size_t mostPieces = 60;

    PlaceMatch place; ///< a disc that holds it, with a name that no other corridor has
    std::vector<DegreeBox> pieces;

    /// Each stretch has two points or more. Throws Error past the limit.
    static Corridor along(const std::vector<std::vector<LatLon>> &stretches);
};

/// Asks for one piece at a time, with a pause after each. Pieces are kept until all have come, so
/// the next attempt goes on where a failed one stopped. It blocks. If it throws Error or Canceled,
/// `outPath` is as it was.
void downloadCorridor(const Corridor &corridor, const QUrl &overpass, const QString &outPath,
                      const Job &job = {},
                      std::chrono::milliseconds firstWait = std::chrono::seconds(5));

} // namespace osm
