#pragma once

#include "tour/camera/wake.h"

namespace tour {

/// An eye for each point of the wake: the cheapest way through a lattice of distances behind and
/// heights above, where a hidden vehicle costs much and a quick move costs a little. It is not yet
/// smooth.
std::vector<Vec3> planChase(const Wake &wake, double chaseM, const Obstacles &obstacles);

} // namespace tour
