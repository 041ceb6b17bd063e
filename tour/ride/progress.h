#pragma once

#include "tour/route/route.h"
#include "tour/track/fix.h"

namespace tour {

/// How far a ride has come at one of its fixes.
struct Progress {
    Vec2 point;
    double routeM = 0;
    double distanceM = 0;
    double movingS = 0;
    /// The rider was carried here, or began a new file: the way from the fix before counts for
    /// nothing.
    bool startsOuting = false;
};

/// One for each fix. Only `routeM` depends on the route, which follows the fixes.
std::vector<Progress> progressOf(const Fixes &fixes, const Route &route,
                                 const osm::Projection &projection);

} // namespace tour
