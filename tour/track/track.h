#pragma once

#include "osm/base/job.h"
#include "tour/track/fix.h"

#include <QStringList>

namespace tour {

/// A ride or a planned route, without what a receiver made up.
struct Track {
    Fixes fixes;          ///< two or more
    QStringList warnings; ///< translated; they say what was dropped

    /// Whether it has times, and so may well start at someone's door.
    bool isRecorded = false;
};

/// Reads GPX, FIT, TCX, KML or GeoJSON, packed or not, and cleans it. Throws osm::Error, naming the
/// file and the cause.
Track readTrack(const QString &path, const osm::Job &job = {});

/// Whether the start of a file looks like a track rather than a map.
bool looksLikeTrack(const QByteArray &head);

/// The crop that shows a track.
struct TrackFrame {
    osm::LatLon center;
    double radiusM = 0;
};

/// A track too long for the largest crop gets a crop of `townRadiusM` near its start: on the map,
/// and well past the `hiddenM` that are private.
TrackFrame frameTrack(const std::vector<osm::LatLon> &track, double townRadiusM, double hiddenM,
                      const std::function<bool(osm::LatLon)> &isOnMap);

} // namespace tour
