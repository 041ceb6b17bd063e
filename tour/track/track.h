#pragma once

#include "osm/base/job.h"
#include "tour/track/fix.h"

#include "osm/model/network.h"
#include <QStringList>

namespace tour {

/// A named point that comes with a track.
struct Waypoint {
    QString name;
    osm::LatLon place;
};

/// A ride or a planned route, without what a receiver made up.
struct Track {
    Fixes fixes;          ///< two or more
    QStringList warnings; ///< translated; they say what was dropped
    std::vector<Waypoint> waypoints;
    QString sport; ///< in the file's own words; may be empty
    /// Whether it has times, and so may well start at someone's door.
    bool isRecorded = false;
    /// Whether they are those of a clock, and not worked out by a route planner.
    bool hasClock = false;
    /// By its sport, or else by its speed.
    std::optional<osm::Travel> travel;
};

/// Reads GPX, FIT, TCX, KML or GeoJSON, packed or not, and cleans it. Throws osm::Error, naming the
/// file and the cause.
Track readTrack(const QString &path, const osm::Job &job = {});
/// As one track: in the order of their times if all have them, and else as given.
Track readTracks(const QStringList &paths, const osm::Job &job = {});

/// Whether a file is named as a track, or its content looks like one rather than a map.
bool isTrackFile(const QString &path);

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
