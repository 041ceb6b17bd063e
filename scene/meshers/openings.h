#pragma once

#include "scene/meshers/wall_runs.h"

namespace scene {

/// A window or a door, where bay.glsl draws it. Heights are above the floor of its storey.
struct Opening {
    enum class Kind { Window, BalconyDoor, GableWindow, Door, ShopWindow };

    Kind kind = Kind::Window;
    double halfWidthM = 0;
    double sillM = 0;
    double headM = 0;

    static Opening of(Kind kind, const Facade &facade);
};

struct PlacedOpening {
    Opening opening;
    Vec3 foot; ///< on the wall, under its middle
    Vec2 outward;
};

std::vector<PlacedOpening> openingsOf(const WallRun &run, const osm::Volume &volume);

} // namespace scene
