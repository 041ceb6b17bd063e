#pragma once

#include "osm/model/navigation.h"
#include "tour/pose.h"

#include <QStringList>
#include <optional>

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
    struct Street {
        double fromM = 0;
        QString name; ///< may be empty
    };

    /// Where the vehicle runs: in its lane, with rounded corners, on the drawn surface. The points
    /// are evenly spaced, about a meter apart. Empty in a town with no road.
    std::vector<Vec3> path;
    double lengthM = 0;           ///< of `path`
    std::vector<Vec2> centerline; ///< the points of the ways followed, or of the track
    std::vector<osm::OsmId> ways;
    std::vector<Turn> turns; ///< in order; the last is the arrival
    std::vector<Street> streets;
    osm::Travel travel = osm::Travel::Car; ///< the network used, after any fallback
    osm::Side side = osm::Side::Right;
    QStringList warnings; ///< translated

    /// On `path`, and held at its ends. The origin if there is no path.
    Vec3 pointAt(double alongM) const;
    QString streetAt(double alongM) const;
    std::optional<Turn> turnAfter(double alongM) const;
};

} // namespace tour
