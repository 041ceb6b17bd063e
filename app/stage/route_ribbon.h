#pragma once

#include "scene/mesh/mesh.h"
#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace app {

/// The parts of a route within sight of a place: in full near it, and coarsely beyond.
scene::Mesh ribbonAround(osm::Vec2 place, const tour::Route &route,
                         const tour::Obstacles &obstacles);

} // namespace app
