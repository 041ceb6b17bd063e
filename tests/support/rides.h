#pragma once

#include "tests/support/osm_document.h"
#include "tour/track/fix.h"
#include <QSize>
#include <functional>

namespace testing {

/// Writes made-up rides as GPX, from local meters.
class RideDocument {
public:
    explicit RideDocument(const QString &startUtc = "2026-06-21T10:00:00Z",
                          osm::LatLon center = OsmDocument::defaultCenter);

    /// A fix each second along a line, after the first point of which it goes on.
    RideDocument &ride(const osm::Polyline &line, double speedMps);
    /// A fix each second in one place.
    RideDocument &rest(int seconds);
    /// No fixes.
    RideDocument &pause(double seconds);
    RideDocument &waypoint(osm::Vec2 point, const QString &name);
    /// Changes each fix, given where it truly was.
    RideDocument &shape(const std::function<void(tour::Fix &, osm::Vec2)> &change);

    osm::LatLon placeOf(osm::Vec2 point) const { return m_projection.toLatLon(point); }
    QString save(const QString &name, const QString &sport = {}) const;

private:
    void add(osm::Vec2 point);

    osm::Projection m_projection;
    double m_clockS;
    osm::Polyline m_points;
    tour::Fixes m_fixes;
    QString m_waypoints;
};

struct Picture {
    std::optional<osm::LatLon> place;
    QString taken; ///< such as "2026:06:21 12:00:00"
    QString zone;
    int orientation = 1;
    QSize size{64, 48};
};

/// A scratch JPEG file whose left half is magenta, and whose right half is cyan.
QString writePhoto(const QString &name, const Picture &picture);

/// 200 km of 100,000 fixes that wind over hills, and 200 photos of 12 megapixels. Gives the track
/// and the folder.
std::pair<QString, QString> writeLongRide(QSize photoSize = {4000, 3000});

} // namespace testing
