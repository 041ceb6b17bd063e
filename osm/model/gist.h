#pragma once

#include "osm/model/cell_id.h"
#include "osm/model/clip.h"

namespace osm {

/// What holds for a file as a whole.
struct Gist {
    /// Its center is a round position near the heart, so that no crop moves the world's grid.
    Projection projection;
    /// Where the data can be taken as complete; stray ways do not widen it.
    Box dataBounds;
    /// The cells that have anything in them, sorted. A country's extract does not fill its bounds.
    std::vector<CellId> mapped;
    Vec2 heart; ///< where the shops and big buildings are
    /// A crop that is centered elsewhere needs the file read again: it is too large or too wide.
    Crop served;
    std::vector<Settlement> settlements; ///< the most important first
    QString letters;                     ///< each that any name has, once
};

constexpr double heartRadiusM = 750;

} // namespace osm
