#pragma once

#include "scene/mesh/mesh.h"

namespace scene {

/// The earth's clear air, which scatters by Rayleigh's and Mie's laws and has a layer of ozone.
/// Light is in units of the sun's above the air, as it would show on a white surface.
namespace atmosphere {

/// What reaches the ground of a sun with this upward part of its direction.
Color sunlight(double rise);
Color radiance(const Vec3 &direction, const Vec3 &sunDirection);

} // namespace atmosphere

} // namespace scene
