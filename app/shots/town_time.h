#pragma once

#include "osm/geometry/projection.h"
#include "scene/light/sun.h"

#include <QDateTime>

#include <optional>

namespace app {

/// What a sundial in the town shows, or with an offset, a clock.
struct TownTime {
    QDateTime reading; ///< held as UTC
    std::optional<int> utcOffsetS;

    bool isNull() const { return reading.isNull(); }
    /// From 0 to 24.
    double hour() const { return reading.time().msecsSinceStartOfDay() / 3.6e6; }
    /// On the same day, to the minute.
    TownTime atHour(double hour) const;

    friend bool operator==(const TownTime &, const TownTime &) = default;
};

/// What a sundial at a place shows then. A null time is a flattering afternoon.
QDateTime solarTimeOf(const TownTime &time, osm::LatLon place);

/// A guess at what the clocks of a place are set to: this machine's zone if the place may lie in
/// it, and else the nearest whole hour.
int usualUtcOffsetS(osm::LatLon place, QDate date);

} // namespace app
