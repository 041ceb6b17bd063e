#pragma once

#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace tour {

/// The points of a route's path from `first` to `last`, on the drawn surface, and drawn in toward
/// the centerline where a wall is close. A point is the same in whichever part it is asked for.
std::vector<Vec3> seatedPath(const Route &route, std::size_t first, std::size_t last,
                             const Obstacles &obstacles);

} // namespace tour
