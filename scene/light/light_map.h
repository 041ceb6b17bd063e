#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/mesh.h"

#include <QByteArray>

#include <functional>

namespace scene {

/// Light baked on a square. Its rows run away from the sun, so the sides of shadows follow the grid
/// and stay straight, and its texels lie on one grid wherever it is centered, so that moving it
/// changes no shadow. Four half floats a texel.
struct LightMap {
    Vec2 center;
    Vec2 awayFromSun{1, 0};
    double widthM = 1;
    double datumM = 0;
    int sidePx = 0;
    QByteArray texels;
};

using Cells = std::vector<std::shared_ptr<const osm::Cell>>;

constexpr double townLightWidthM = 2016;

/// Red is the height, above `datumM`, below which houses, trees and bridges hide the sun. Green is
/// how open the ground is to the sky, and blue is lamplight.
LightMap bakeTownLight(const Cells &cells, const osm::Terrain &ground, Vec2 center,
                       const Vec3 &sunDirection, bool hasLeaves = true);

/// Red is how much sun gets past the hills, out to the horizon. Green is how near the place is to
/// anything that is mapped.
LightMap bakeLandLight(const osm::Terrain &land, const std::function<bool(osm::CellId)> &isMapped,
                       Vec2 center, const Vec3 &sunDirection);

} // namespace scene
