#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"

namespace osm {

struct Water {
    OsmId id;
    Polygon outline;   ///< no two overlap
    double levelM = 0; ///< the surface's mean height above the datum
};

struct Tree {
    Vec3 foot;
    double heightM = 0;
    double crownRadiusM = 0;
    double crownBaseM = 0; ///< the crown's underside, above the foot
    bool isConifer = false;
    std::uint64_t seed = 0;
};

struct Lamp {
    static constexpr double heightM = 5.5;

    Vec3 foot;
    double bearingDeg = 0; ///< toward the road that it lights
};

} // namespace osm
