#pragma once

#include "tour/obstacles/obstacles.h"

namespace tour {

/// A path for a town with no road: an arc around its middle that keeps to the open ground. Its
/// points are evenly spaced, about a meter apart.
std::vector<Vec3> creepPath(const Obstacles &obstacles);

} // namespace tour
