#pragma once

#include <cstddef>
#include <functional>

namespace osm {

/// Calls `work` for each index below `count`, on all cores, and rethrows the first exception.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work);

/// Does two things at once, where there is more than one core.
inline void sideBySide(const std::function<void()> &first, const std::function<void()> &second)
{
    parallelFor(2, [&](std::size_t task) { (task == 0 ? first : second)(); });
}

} // namespace osm
