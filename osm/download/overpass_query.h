#pragma once

#include "osm/geometry/projection.h"

#include <QString>

namespace osm {

/// Across the antimeridian, `west` is greater than `east`.
struct DegreeBox {
    double south = 0;
    double west = 0;
    double north = 0;
    double east = 0;

    /// Holds the disc, which must not reach a pole.
    static DegreeBox around(LatLon center, double radiusM);
};

/// As precise as OpenStreetMap's own coordinates.
QString degreesText(double degrees);

constexpr int overpassTimeoutS = 180;

/// Asks for all in the box, and for the whole of each way, area and turn restriction it touches.
QString overpassQuery(const DegreeBox &box);

} // namespace osm
