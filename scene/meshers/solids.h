#pragma once

#include "osm/model/road.h"
#include "osm/model/terrain.h"
#include "scene/mesh/mesh.h"
#include <functional>

namespace scene {

/// The line as it lies on the terrain, with a point wherever it bends by more than `toleranceM`.
std::vector<Vec3> drape(const osm::Polyline &line, const osm::Terrain &terrain, double toleranceM);

/// An upright face under an edge, seen from its right, down to the given heights at its two ends.
void addWallUnder(const osm::Edge &top, double fromFootM, double toFootM, const Paint &paint,
                  Mesh &mesh);

/// Sweeps a cross section along a line, and closes its ends. The section is convex, in meters to
/// the left and up, and runs from its right foot over the top to its left foot.
void addSweep(const std::vector<Vec3> &line, const std::vector<Vec2> &section, const Paint &paint,
              Mesh &mesh);

/// A smooth skin around an axis, from `pointAt(aroundDeg, up)` with `up` from 0 to 1. If it is
/// closed, it ends in two points.
void addSkin(int sides, int bands, bool isClosed,
             const std::function<Vec3(double, double)> &pointAt, const Paint &paint, Mesh &mesh);

/// Posts and two rails.
void addFence(const std::vector<Vec3> &line, double heightM, const Paint &paint, Mesh &mesh);

} // namespace scene
