#pragma once

#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace tour {

struct RouteRequest {
    enum class Kind { Scenic, Longest, Via, Track, Approach };

    Kind kind = Kind::Scenic;
    std::vector<osm::LatLon> points; ///< to pass through, to follow, or the one to end at
    osm::Travel travel = osm::Travel::Car;
    std::optional<osm::Side> side;      ///< the town's own if unset
    std::vector<std::size_t> afterGaps; ///< the points of a Track that follow a gap, ascending

    friend bool operator==(const RouteRequest &, const RouteRequest &) = default;
};

/// A track this close to the file's data counts as on the map.
constexpr double outskirtsM = 300;

/// Throws osm::Error for a point that cannot be reached, or a track that misses the town.
Route planRoute(const Obstacles &obstacles, const RouteRequest &request);

} // namespace tour
