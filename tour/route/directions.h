#pragma once

#include "tour/route/course.h"
#include "tour/route/route.h"

namespace tour {

/// Fills a route's ways, streets and turns. `routeDistancesM` tells how far along the route each
/// point of the course is passed.
void addDirections(const Course &course, const std::vector<double> &routeDistancesM, Route &route);

} // namespace tour
