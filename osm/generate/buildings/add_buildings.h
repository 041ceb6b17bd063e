#pragma once

#include "osm/model/cell.h"
#include "osm/model/clip.h"
#include "osm/model/correction.h"
#include "osm/model/massing.h"
#include "osm/rules/local_style.h"

namespace osm {

/// The square, its fringe of gardens, and every building that touches it.
Box buildingReach(const Clip &clip, const Box &square);

/// Adds the buildings within that reach, whole, and seats them on the cell's terrain.
/// Heights are guessed from the map alone, so that a correction changes no other house.
void addBuildings(const Clip &mapped, const buildings::LocalStyle &style, Cell &cell,
                  const Corrections &corrections = {});

/// The buildings that belong to a square, with the heights and colors that they have up close, but
/// on no ground yet.
std::vector<Block> sketchBuildings(const Clip &mapped, const buildings::LocalStyle &style,
                                   const Box &square, const Corrections &corrections);

} // namespace osm
