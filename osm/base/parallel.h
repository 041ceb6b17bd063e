#pragma once

#include <cstddef>
#include <functional>

namespace osm {

/// Calls `work` for each index below `count`, on all cores, and rethrows the first exception.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work);

} // namespace osm
