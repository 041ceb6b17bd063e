#pragma once

#include "osm/base/job.h"
#include "osm/model/clip.h"

#include <optional>

namespace osm {

struct ReadRequest {
    QString path;
    /// Without one, the center of the disc of `coreRadiusM` that holds the most buildings.
    std::optional<LatLon> center;
    double coreRadiusM = 750;
    double coverRadiusM = 750; ///< how much is kept
    /// A file with more objects is read in passes, and only the covered area is held in memory.
    std::size_t maxObjectsHeldWhole = 1'000'000;
    /// Told the clip's projection as soon as it is settled, well before the clip is ready.
    std::function<void(const Projection &)> onCentered;
};

/// Reads a file of any supported format. Throws Error, naming the file and the cause.
Clip readClip(const ReadRequest &request, const Job &job = {});

} // namespace osm
