#pragma once

#include "osm/model/navigation.h"
#include "tour/pose.h"

#include <QStringList>

namespace tour {

struct Turn {
    enum class Kind {
        Straight,
        SlightLeft,
        Left,
        SharpLeft,
        SlightRight,
        Right,
        SharpRight,
        Roundabout,
        Arrive
    };

    Kind kind = Kind::Arrive;
    double atM = 0; ///< along the route
    QString street; ///< the one turned into; may be empty

    /// For scripts, such as "slight-left".
    QString kindName() const;
};

struct Route {
    /// Where the vehicle runs: in its lane, with rounded corners, on the drawn surface. Empty in a
    /// town with no road.
    std::vector<Vec3> path;
    double lengthM = 0;           ///< of `path`
    std::vector<Vec2> centerline; ///< the points of the ways followed, or of the track
    std::vector<osm::OsmId> ways;
    std::vector<Turn> turns;
    osm::Travel travel = osm::Travel::Car; ///< the network used, after any fallback
    osm::Side side = osm::Side::Right;
    QStringList warnings; ///< translated
};

} // namespace tour
