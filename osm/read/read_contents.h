#pragma once

#include "osm/model/gist.h"
#include "osm/read/outlines.h"

namespace osm {

struct ReadRequest {
    QString path;
    /// A place that must be served. Without one, the heart is.
    std::optional<LatLon> place;
    /// Of a file with more objects, only about so many around that place are kept.
    std::size_t maxObjects = 8'000'000;
};

/// A file's objects, repaired and placed.
struct Contents {
    Gist gist;
    bool isAroundHeart = true; ///< rather than around the place that was asked for
    reading::Dataset data;
    reading::Outlines outlines; ///< they still need their geometry, and point into `data`
    Clip ready;                 ///< the rest
};

/// Reads a file of any supported format. Throws Error with the cause alone.
Contents readContents(const ReadRequest &request, const Job &job);

} // namespace osm
