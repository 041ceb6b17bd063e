#pragma once

#include "osm/generate/roads/runs.h"

/// What all markings share.
namespace osm {

constexpr double crossingLengthM = 3.4; ///< along the street
/// For paint that may lie on a colored lane.
constexpr Layer overLanes = Layer::Rail;

/// How far from a vertex the markings of a street stop for a junction; 0 if there is none.
double junctionGapM(const WayGraph &graph, std::uint32_t vertex);

/// Whether cars may go along the way's points, or against them.
bool carriesTraffic(const Way &way, bool isForward);

/// The place on a line at a distance along it, and the step of one level meter from there.
struct Bearings {
    Station station;
    Vec3 ahead;

    Vec3 at(double leftM, double aheadM) const
    {
        return station.at + ahead * aheadM + atHeight(leftOf(ahead.xy()), 0) * leftM;
    }
};
/// Held at the line's ends.
Bearings bearingsAt(const Stations &line, double alongM, bool isForward);

} // namespace osm
