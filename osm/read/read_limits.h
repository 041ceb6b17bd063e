#pragma once

#include <cstdint>

/// Past these, a file is refused. docs/files.md states them.
namespace osm::limits {

constexpr std::int64_t fileBytes = 8'000'000'000;      ///< unpacked
constexpr std::int64_t jsonBytes = 300'000'000;        ///< unpacked; JSON is held in memory whole
constexpr std::int64_t jsonFeatureCorners = 1'000'000; ///< GDAL's own limit, roughly
constexpr double coverRadiusM = 20'000;
constexpr std::int64_t keptBuildings = 1'000'000;
constexpr std::size_t tagsOfObject = 2000;

/// An area with more is left out and reported. Holes beyond the covered disc do not count.
constexpr std::size_t cornersOfArea = 500'000;
constexpr std::size_t ringsOfArea = 20'000;
constexpr std::size_t cornersOfBuilding = 20'000;
constexpr std::size_t ringsOfBuilding = 1000;

/// How far beyond the covered disc a big file is read, to find the ways that only pass by.
constexpr double marginM = 1000;

} // namespace osm::limits
