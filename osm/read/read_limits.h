#pragma once

#include <cstdint>

/// Past these, a file is refused. docs/files.md states them.
namespace osm::limits {

constexpr std::int64_t fileBytes = 8'000'000'000;      ///< unpacked
constexpr std::int64_t jsonBytes = 300'000'000;        ///< unpacked; JSON is held in memory whole
constexpr std::int64_t jsonFeatureCorners = 1'000'000; ///< GDAL's own limit, roughly
constexpr double reachM = 600'000; ///< from the town; what lies farther is left out
constexpr std::int64_t keptBuildings = 2'000'000;
constexpr std::size_t tagsOfObject = 2000;

/// An area with more is left out and reported.
constexpr std::size_t cornersOfArea = 500'000;
constexpr std::size_t ringsOfArea = 20'000;
constexpr std::size_t cornersOfBuilding = 20'000;
constexpr std::size_t ringsOfBuilding = 1000;

/// Of a file that is read in passes, at least this much around the town is kept.
constexpr double leastKeptM = 4100;

} // namespace osm::limits
