#pragma once

#include "osm/geometry/polygon.h"

#include <cstdint>
#include <optional>

namespace osm::roofs {

/// The corners of what one edge sweeps, counterclockwise from the edge's start. Their z is the
/// distance that the edges had moved.
using SkeletonFace = std::vector<Vec3>;

/// The straight skeleton: one face for each edge, as all edges move inward but those that are
/// `fixed`. Ties between events are broken by shifting the corners a fraction of a millimeter, so
/// a result may be wrong, and another `seed` may succeed where one failed.
std::optional<std::vector<SkeletonFace>>
straightSkeleton(const Polygon &polygon, const std::vector<bool> &fixed, std::uint64_t seed);

} // namespace osm::roofs
