#pragma once

#include "tour/camera/rig.h"

namespace tour {

/// Brings a chase camera down close behind the vehicle for tunnels and passages. `aims` are the
/// points of the vehicle that it looks at. False if there is no cover.
bool duckUnderCover(Rig &rig, const std::vector<Vec3> &path, const std::vector<Vec3> &aims,
                    const Obstacles &obstacles);

} // namespace tour
