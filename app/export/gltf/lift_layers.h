#pragma once

#include "scene/mesh/mesh.h"

namespace app {

/// Our shader orders what lies in one plane. Other viewers need it apart: layers would flicker, and
/// a ray tracer shades two faces black that overlap within one layer.
void liftLayers(scene::Mesh &mesh);

} // namespace app
