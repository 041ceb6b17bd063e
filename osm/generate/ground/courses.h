#pragma once

#include "osm/model/clip.h"
#include "osm/model/terrain.h"

#include <map>

namespace osm {

using Course = std::vector<Vec3>;

/// The stretches of each waterway within `radiusM`, at heights that never rise downstream and are
/// never above the land.
std::map<const LineFeature *, std::vector<Course>>
downhillCourses(const Clip &clip, const Terrain &terrain, double radiusM);

} // namespace osm
