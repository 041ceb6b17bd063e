#pragma once

#include "osm/model/cell.h"

namespace scene {

using osm::Vec2;

/// The square whose land is laid out around an eye.
osm::CellId landSquareOf(Vec2 eye);

/// The rough terrain out to the horizon around that square; beyond, its edge goes on outward. It
/// blocks while all of that is read, so that no later question has to.
osm::Terrain landAround(const osm::Terrain &terrain, osm::CellId square);

/// The graded ground of these cells, and that land everywhere else.
osm::Terrain groundOf(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                      const osm::Terrain &land);

} // namespace scene
