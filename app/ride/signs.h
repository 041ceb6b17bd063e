#pragma once

#include "app/ride/ride.h"
#include "osm/model/terrain.h"
#include "osm/store/store.h"

namespace app {

/// The ends of a route, its waypoints, and the settlements, passes and peaks along it.
std::vector<Sign> signsAlong(const tour::Route &route, const std::vector<tour::Waypoint> &waypoints,
                             const osm::Store &store, const osm::Terrain &terrain);

} // namespace app
