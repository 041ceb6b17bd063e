#pragma once

#include "osm/geometry/vec.h"
#include "osm/model/osm_id.h"

#include <vector>

namespace osm {

enum class Travel { Car, Bike, Foot };
enum class Side { Right, Left };

/// Something with a name that can be searched for.
struct Place {
    enum class Kind { Street, Address, Named };

    OsmId id;
    Kind kind = Kind::Named;
    QString name;
    Vec2 position;
};

/// A place worth a label, and worth driving past.
struct Landmark {
    OsmId id;
    QString name;
    Vec3 top;
};

/// The rules of the road, and the names to steer by.
struct Navigation {
    Side drivingSide = Side::Right;
    std::vector<Place> places;
    std::vector<Landmark> landmarks; ///< the most notable first
};

} // namespace osm
