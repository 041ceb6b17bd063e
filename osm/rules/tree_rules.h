#pragma once

#include "osm/base/random.h"
#include "osm/model/tags.h"
#include "osm/model/tree.h"
#include "osm/rules/local_style.h"

namespace osm {

/// From `genus`, `species`, `taxon` and `leaf_type`.
TreeHint readTreeHint(const Tags &tags);

struct Habitat {
    buildings::LocalStyle style;
    double altitudeM = 0;
    bool isWood = false;
};

/// What the hint names, or else one of the kinds that grow there and fit the hint.
TreeKind chooseTree(const TreeHint &hint, const Habitat &habitat, Random &random);

} // namespace osm
