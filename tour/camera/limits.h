#pragma once

/// What every pose obeys.
namespace tour::limits {

constexpr double lowestElevationDeg = -30; ///< a driver looks up a hill
constexpr double highestElevationDeg = 89.5;
constexpr double shortestDistanceM = 1;
constexpr double longestDistanceM = 300'000; ///< for the whole of a long ride
constexpr double farthestSteeredM = 15'000;
constexpr double lowestAltitudeM = 1.55;
/// Farther out, the flat world no longer fits the round one.
constexpr double rangeM = 600'000;

} // namespace tour::limits
