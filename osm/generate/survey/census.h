#pragma once

#include "osm/model/cell.h"
#include "osm/model/clip.h"
#include "osm/rules/local_style.h"

namespace osm {

/// What one district's buildings say about the place.
struct Census {
    struct Tally {
        int count = 0;
        int matches = 0;
    };

    Box square;
    std::vector<Box> houses;
    Grid builtShares; ///< of squares of Density::stepM
    Tally brick;
    Tally slate;
    double tallestM = 0;
};

/// Of the buildings whose middle is in the square.
Census takeCensus(const Clip &clip, const Box &square);

using Censuses = std::vector<std::shared_ptr<const Census>>;

/// Starts from what is usual, and follows the tags the more of them there are.
buildings::LocalStyle learnStyle(const Censuses &censuses, buildings::LocalStyle usual);

/// How far beyond a square the buildings count toward its density.
constexpr double densityReachM = 500;

/// Land outside `dataBounds` does not count as empty.
Density densityOf(const Box &square, const Censuses &censuses, const Box &dataBounds);

} // namespace osm
