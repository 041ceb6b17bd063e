#pragma once

#include <cstdint>

/// Past these, a file is refused. docs/files.md states them.
namespace osm::limits {

constexpr std::int64_t fileBytes = 8'000'000'000;
constexpr std::int64_t jsonBytes = 300'000'000; ///< unpacked; JSON is held in memory whole
constexpr double coverRadiusM = 20'000;
constexpr std::int64_t keptBuildings = 1'000'000;

/// How far beyond the covered disc a big file is read, to find the ways that only pass by.
constexpr double marginM = 1000;

} // namespace osm::limits
