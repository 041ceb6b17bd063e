#pragma once

#include "scene/mesh/mesh.h"

namespace scene {

/// A strip of no width, which its shader widens: each normal points sideways, and uv holds the side
/// (-1 or 1) and the meters along the path.
Mesh ribbonMesh(const std::vector<Vec3> &path);

/// The navigation arrow, in meters, pointing north.
Mesh arrowMesh();

/// A unit box seen from inside.
Mesh skyMesh();

} // namespace scene
