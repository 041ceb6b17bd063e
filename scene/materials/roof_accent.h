#pragma once

#include "scene/mesh/mesh.h"

namespace scene {

struct AccentedSurface {
    double upness = 1;  ///< the upward part of its unit normal
    double heightM = 0; ///< of its building
    bool keepsHue = false;
};

/// Lightens a roof toward a warm off-white, so that the town reads as lit roofs over shaded walls.
/// A strength of 0 changes nothing, and neither does a surface that does not face up.
Color accented(Color color, const AccentedSurface &surface, double strength);

} // namespace scene
