#pragma once

#include "osm/geometry/grid.h"
#include "osm/geometry/outline.h"

#include "osm/model/attribute.h"
#include <QRgb>

namespace osm {

/// A building, or a huddle of them, as one box or ball.
struct Block {
    enum class Shape { Flat, Pitched, Ball };
    /// What rises above this is drawn by itself, however slight it is.
    static constexpr double skylineM = 28;

    TurnedBox box;
    float groundM = 0;    ///< above the datum
    float minHeightM = 0; ///< above the ground, as is heightM
    float heightM = 0;
    Shape shape = Shape::Flat;
    QRgb wallColor = 0;
    QRgb roofColor = 0;
    Bases bases;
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
