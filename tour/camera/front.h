#pragma once

#include "osm/model/atlas.h"
#include "tour/camera/pose.h"

namespace tour {

/// Where a house meets its street.
struct Front {
    std::vector<osm::Road> street; ///< the ways of it that are near; none if no road is
    Vec2 stop;                     ///< on the street's centerline, before the door
    Vec2 facing{0, -1};            ///< the unit vector out of the front wall
};

/// On the street of its address if that is near, and else on the nearest. Without a building, the
/// position stands for the door.
Front frontOf(const osm::Building *building, Vec2 position, const QString &streetName,
              const osm::Atlas &atlas);

} // namespace tour
