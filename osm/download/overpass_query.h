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

struct OverpassQuery {
    DegreeBox box;
    LatLon center;
    bool asksForEnclosing = true; ///< which needs a server that has built its areas
    int variant = 0; ///< changes the text alone, since a server refuses one that it has just seen

    /// Asks for all in the box, for the whole of each way and turn restriction that it touches, and
    /// for the areas of the kinds that are drawn.
    QString text() const;
};

} // namespace osm
