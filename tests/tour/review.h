#pragma once

#include "tour/timeline/tour.h"

namespace testing {

/// What a whole loop looks like at 30 frames a second. It is measured against the town itself, and
/// shares no geometry with the camera. Shares and medians are of the drive's frames.
struct Review {
    int framesInBuildings = 0;
    double lowestAltitudeM = 0;
    double fastestTurnDegPerS = 0;
    double hardestDriveMps2 = 0;
    double steepestElevationDeg = 0;
    double visibleShare = 0;   ///< past buildings, bridges and the ground
    double leaflessShare = 0;  ///< with no tree in the way
    double housedShare25M = 0; ///< with a house within 25 m to the left, and one to the right
    double housedShare60M = 0;
    double medianDistanceM = 0;
    double medianElevationDeg = 0;
    double meanSpeedMps = 0;

    /// The broken rules, of those that hold for every route of every town.
    QStringList safetyFaults() const;

    /// The broken rules, of those for a scenic drive by car at a chase distance of 30 m.
    QStringList driveFaults() const;
    QString toString() const;
};

Review review(const tour::Tour &tour, const osm::Town &town);

} // namespace testing
