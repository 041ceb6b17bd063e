#pragma once

#include "app/world/world.h"

namespace app {

/// LAT,LON,M on the command line.
struct Spot {
    osm::LatLon place;
    double aboveGroundM = 0;

    friend bool operator==(const Spot &, const Spot &) = default;
};

/// Throws BadValue.
Spot toSpot(const QString &text);
QString toText(const Spot &spot);

/// A view that the user chose, rather than the tour.
struct OwnView {
    Spot eye;
    Spot target;

    static OwnView of(const tour::Pose &pose, const World &world);
    /// Throws osm::Error if it lies too far from the town.
    tour::Pose poseIn(const World &world) const;
};

} // namespace app
