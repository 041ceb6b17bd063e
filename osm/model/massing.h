#pragma once

#include "osm/geometry/grid.h"
#include "osm/geometry/outline.h"

#include <QRgb>

namespace osm {

/// A building, or a huddle of them, as one box.
struct Block {
    TurnedBox box;
    float groundM = 0; ///< above the datum
    float heightM = 0;
    bool isPitched = false;
    QRgb wallColor = 0;
    QRgb roofColor = 0;
};

/// What stands up in a square that is seen from afar.
struct Massing {
    Box square;
    std::vector<Block> blocks;
    /// These two span the square from corner to corner, row by row from the southwest. They are
    /// empty if it has no wood.
    Grid groundM;
    Grid isWood;
};

} // namespace osm
