#pragma once

#include "osm/model/clip.h"
#include "osm/model/terrain.h"

namespace osm {

/// One mapped area or waterway within a box, before overlaps are resolved.
struct WaterBody {
    OsmId id;
    Polygons polygons;
    double bankM = 0; ///< how far the surface lies below the land
    double levelM = 0;
    std::vector<std::vector<Vec3>> courses; ///< as in Water
};

/// How far from a river's bank its centerline is looked for.
constexpr double centerlineReachM = 200;

/// Areas from the largest down, then the waterways that no area covers.
std::vector<WaterBody> findWaterBodies(const Clip &clip, const Terrain &terrain, const Box &box);

} // namespace osm
