#pragma once

#include "osm/model/network.h"
#include "tour/route/course.h"

namespace tour {

/// The vehicle's line along a course: in its lane, and with rounded corners. Its
/// points stand for evenly spaced places on the course, about a meter apart.
std::vector<Vec3> laneAlong(const Course &course, osm::Travel travel, osm::Side side);

} // namespace tour
