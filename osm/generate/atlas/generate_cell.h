#pragma once

#include "osm/generate/survey/census.h"
#include "osm/model/correction.h"
#include "osm/model/network.h"
#include "osm/store/selection.h"

namespace osm {

/// What no cell can decide alone.
struct CellSetting {
    Terrain terrain;
    buildings::LocalStyle style;
    Density density;
    Side side = Side::Right; ///< that traffic keeps to
    Corrections corrections;
};

/// Applies the tag rules to a square. Each rule looks as far beyond it as its result there depends
/// on, so neighbors meet without a seam.
Cell generateCell(const Box &square, const ClipSupply &supply, CellSetting setting);

} // namespace osm
