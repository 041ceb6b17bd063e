#pragma once

#include "scene/mesh/mesh.h"

#include <functional>

namespace scene {

/// A strip of no width, which its shader widens: each normal points sideways, and uv holds the side
/// (-1 or 1) and the meters along the path. It is dashed where the code of `paintAt(meters)` is 1.
void addRibbon(const std::vector<Vec3> &path, double fromM, double spacingM,
               const std::function<Paint(double)> &paintAt, Mesh &mesh);

/// The navigation arrow, in meters, pointing north.
Mesh arrowMesh();

/// A triangle that covers the picture, in its own coordinates.
Mesh skyMesh();

} // namespace scene
