#pragma once

#include "osm/geometry/projection.h"

#include <QString>
#include <vector>

namespace tour {

/// The points of a GPX file's tracks, or else of its routes, with all segments joined in order.
/// Throws osm::Error, naming the file and the cause.
std::vector<osm::LatLon> readTrack(const QString &gpxPath);

/// The crop that shows a track.
struct TrackFrame {
    osm::LatLon center;
    double radiusM = 0;
};

/// A track too long for the largest crop is framed around its halfway point.
TrackFrame frameTrack(const std::vector<osm::LatLon> &track);

} // namespace tour
