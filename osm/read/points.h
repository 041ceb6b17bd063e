#pragma once

#include "osm/model/clip.h"
#include "osm/read/dataset.h"

namespace osm::reading {

/// What needs no geometry made for it.
std::vector<PointFeature> pointsOf(const Dataset &data, const Projection &projection);
std::vector<RestrictionFeature> restrictionsOf(const Dataset &data, const Projection &projection);
/// The most important first.
std::vector<Settlement> settlementsOf(const Dataset &data);

/// In a file without node ids, a gate belongs to the road that has a corner on it.
void joinCornersToPoints(Dataset &data);

} // namespace osm::reading
