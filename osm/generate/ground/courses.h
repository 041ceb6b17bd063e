#pragma once

#include "osm/model/clip.h"
#include "osm/model/terrain.h"

#include <map>

namespace osm {

using Course = std::vector<Vec3>;

/// How far beyond a box the waterways are needed.
constexpr double upstreamReachM = 1000;

bool isWaterway(const Tags &tags);

/// The stretches of each waterway within a box, at heights that are never above the land. They do
/// not rise downstream, unless the land does so for most of that reach.
std::map<const LineFeature *, std::vector<Course>>
downhillCourses(const Clip &clip, const Terrain &terrain, const Box &box);

} // namespace osm
