#pragma once

#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace tour {

/// The points of a route's path from `first` to `last`, in the drawn lanes, and drawn in toward
/// the centerline where a wall is close. A point is the same in whichever part it is asked for.
std::vector<Vec3> seatedPath(const Route &route, std::size_t first, std::size_t last,
                             const Obstacles &obstacles);

/// Those of its points that are in a box, and a few more.
std::vector<Vec3> seatedWithin(const Route &route, const osm::Box &box, const Obstacles &obstacles);

} // namespace tour
