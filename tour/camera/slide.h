#pragma once

#include "tour/obstacles/obstacles.h"

namespace tour {

/// Where an eye ends up when it is pushed along a line: it slides along walls, roofs and the ground
/// instead of entering them.
Vec3 slideEye(const Vec3 &from, const Vec3 &to, const Obstacles &obstacles);

} // namespace tour
