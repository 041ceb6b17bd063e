#pragma once

#include "osm/geometry/vec.h"

#include "osm/geometry/projection.h"
#include <QDateTime>

namespace scene {

struct Sun {
    double azimuthDeg = 0;
    double elevationDeg = 0;

    /// The unit vector toward it.
    osm::Vec3 direction() const;
    friend bool operator==(Sun, Sun) = default;
};

/// Solar time is what a sundial shows, so the sun is highest at 12:00. Its time zone is ignored.
Sun sunAt(osm::LatLon place, const QDateTime &solarTime);

/// What a sundial at this longitude shows at that moment, held as UTC.
QDateTime solarTimeOf(const QDateTime &moment, double longitudeDeg);
/// A midsummer afternoon, at the hour when the sun models the houses best.
QDateTime flatteringTime(double latitudeDeg);

} // namespace scene
