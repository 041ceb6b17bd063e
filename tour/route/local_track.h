#pragma once

#include "osm/geometry/polygon.h"
#include "osm/geometry/projection.h"
#include "tour/route/route.h"

namespace tour {

/// A track in local meters, without its jitter and small tangles. Points that lie far apart were
/// placed on purpose, and stay where they are.
struct LocalTrack {
    osm::Polyline line;
    std::vector<double> distancesM;
    std::vector<double> boundariesM{0}; ///< between them lie recorded stretches and gaps, by turns

    osm::Polyline part(Stretch stretch) const;
};

LocalTrack localTrackOf(const std::vector<osm::LatLon> &points, std::vector<std::size_t> afterGaps,
                        const osm::Projection &projection);

} // namespace tour
