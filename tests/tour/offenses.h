#pragma once

#include "osm/model/clip.h"
#include "tour/route/route.h"

namespace testing {

/// Where a car on the route breaks the law. It reads the raw tags, and never asks the router.
QStringList offenses(const tour::Route &route, const osm::Clip &clip);

/// How many segments of the centerline are driven a second time, in either direction.
int repeatedSegments(const tour::Route &route);

} // namespace testing
