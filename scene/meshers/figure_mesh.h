#pragma once

#include "osm/model/figure.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// Paint::code is the Finish plus 16 times the Motion. A wheel's uv is its hub's height and depth
/// in the renderer's axes, and its details are radians a meter and the hub's x. A limb's uv is how
/// far it swings ahead and up, and its details are radians a meter and its phase.
Mesh meshFigure(const osm::Figure &figure, bool isNear);

inline osm::Finish finishOf(const Paint &paint)
{
    return osm::Finish(int(paint.code) % 16);
}

/// What a vehicle or a person puts on the ground: a shadow with code 0, and with code 1 the beam of
/// any headlights. Each has uv from -1 to 1, and the first detail is the figure's height.
Mesh meshDecal(const osm::Figure &figure);

} // namespace scene
