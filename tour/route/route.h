#pragma once

#include "osm/model/network.h"
#include "tour/camera/pose.h"
#include "tour/network/lane_use.h"

#include <QStringList>
#include <optional>

namespace tour {

/// A part of a route or a line, by distance along it.
struct Stretch {
    double fromM = 0;
    double toM = 0;

    double lengthM() const { return toM - fromM; }
    bool contains(double alongM) const { return alongM >= fromM && alongM <= toM; }
    friend bool operator==(Stretch, Stretch) = default;
};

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
    double atM = 0;      ///< along the route
    QString street;      ///< the one turned into; may be empty
    int exit = 0;        ///< of a roundabout, counted from 1
    double angleDeg = 0; ///< from the way into a roundabout to the way out; positive to the right

    /// For scripts, such as "slight-left".
    QString kindName() const;
};

struct Route {
    struct Street {
        double fromM = 0;
        QString name; ///< may be empty
    };

    /// A way that the route follows from there on, or none off the roads.
    struct Run {
        double fromM = 0;
        std::optional<osm::OsmId> way;
        LaneUse lane;
        double leftM = 0;         ///< of that lane, by the way's tags alone
        bool isOffGround = false; ///< on a bridge or in a tunnel
    };

    /// A stretch that only() has kept, and where it began on the whole route.
    struct Part : Stretch {
        double wholeFromM = 0;
    };

    /// Where the vehicle runs: in its lane, and with rounded corners. It is planned from the roads
    /// alone, at height 0; seatedPath() fits it to the cells. The points are evenly spaced, about a
    /// meter apart. Empty in a town with no road.
    std::vector<Vec3> path;
    double lengthM = 0;              ///< of `path`
    std::vector<Vec2> centerline;    ///< the points of the ways followed, or of the track
    std::vector<double> centerlineM; ///< how far along the route each of them lies
    std::vector<Stretch> gaps;       ///< where a track was not recorded, and the route is a guess

    std::vector<double> stopsM; ///< how far along it each point that it was to pass through lies
    std::vector<Part> parts;    ///< one, unless the route is of several files
    std::vector<osm::OsmId> ways;
    std::vector<Turn> turns; ///< in order; the last is the arrival
    std::vector<Street> streets;
    std::vector<Run> runs;
    osm::Travel travel = osm::Travel::Car; ///< the network used, after any fallback
    osm::Side side = osm::Side::Right;
    QStringList warnings; ///< translated

    /// On `path`, and held at its ends. The origin if there is no path.
    Vec3 pointAt(double alongM) const;
    double spacingM() const { return lengthM / double(path.size() - 1); }
    Run runAt(double alongM) const;
    QString streetAt(double alongM) const;
    std::optional<Turn> turnAfter(double alongM) const;
    bool isInGap(double alongM) const;
    /// Where it first comes nearest to a point, from a distance on.
    double firstPassM(Vec2 point, double fromM) const;
    std::vector<Vec2> centerlineOf(Stretch stretch) const;

    /// A stretch less what was ridden first and last of it. Its length may be negative.
    Stretch withoutEnds(Stretch stretch, double hiddenM) const;
    /// With nothing left of it but these stretches, which straight gaps join, and with no `ways`.
    /// It has no path if they are too short.
    Route only(std::vector<Stretch> kept) const;
    /// From this route to the one that it was cut from, and back if that place was kept.
    double wholeM(double alongM) const;
    std::optional<double> keptM(double wholeM) const;
};

} // namespace tour
