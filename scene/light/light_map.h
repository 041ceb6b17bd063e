#pragma once

#include "scene/mesh/town_mesh.h"

#include <QByteArray>

namespace scene {

/// Light baked on a square around the origin. Its rows run away from the sun, so the sides of
/// shadows follow the grid and stay straight. Four half floats a texel:
///   red: the height, above `datumM`, below which houses and trees hide the sun
///   green: how open the ground is to the sky      blue: lamplight
///   alpha: how much sun gets past the hills
struct LightMap {
    Vec2 awayFromSun{1, 0};
    double widthM = 1;
    double datumM = 0;
    int sidePx = 0;
    QByteArray texels;
};

LightMap bakeTownLight(const osm::Town &town, const TownMesh &mesh, const Vec3 &sunDirection);

/// Only the shadows of hills, for the land out to the horizon.
LightMap bakeLandLight(const osm::Terrain &terrain, const Vec3 &sunDirection);

} // namespace scene
