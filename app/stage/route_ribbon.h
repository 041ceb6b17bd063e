#pragma once

#include "app/stage/trail_colors.h"
#include "scene/mesh/mesh.h"
#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace app {

/// The parts of a route within sight of a place: in full near it, and more coarsely beyond.
scene::Mesh ribbonAround(osm::Vec2 place, double sightM, const tour::Route &route,
                         const TrailColors &colors, const tour::Obstacles &obstacles,
                         const osm::Terrain &land);

} // namespace app
