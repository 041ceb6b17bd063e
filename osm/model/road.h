#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"

#include <array>

namespace osm {

enum class RoadClass {
    Motorway,
    Primary,
    Secondary,
    Tertiary,
    Residential,
    LivingStreet,
    Service,
    Track,
    Pedestrian,
    Cycleway,
    Footway,
    Steps,
};

enum class Paving { Asphalt, Setts, Slabs, Gravel };

/// What lies along the two sides of a street, each on the left and the right.
struct Margins {
    std::array<double, 2> sidewalksM{};  ///< beside the carriageway
    std::array<double, 2> parkingM{};    ///< within it, at its edge
    std::array<double, 2> cycleLanesM{}; ///< inside of that

    bool hasSidewalk() const { return sidewalksM[0] > 0 || sidewalksM[1] > 0; }
    /// Of the carriageway, what is not for driving.
    double takenM(std::size_t side) const { return parkingM[side] + cycleLanesM[side]; }
    double takenM() const { return takenM(0) + takenM(1); }
    double laneWidthM(double carriagewayM, int lanes) const
    {
        return std::min((carriagewayM - takenM()) / lanes, 3.6);
    }
    /// How far the middle of the lanes lies to the left of the centerline.
    double shiftM() const { return (takenM(1) - takenM(0)) / 2; }
};

/// A highway=* line, or one stretch of it: several may share an id.
struct Road {
    OsmId id;
    QString name;
    RoadClass roadClass = RoadClass::Residential;
    /// The centerline, at the height of the drawn surface: on a bridge, of its deck.
    std::vector<Vec3> points;
    /// One for each point; 0 where the point is no OSM node.
    std::vector<std::int64_t> nodeIds;
    double widthM = 0; ///< of the carriageway
    Margins margins;
    int lanes = 0;
    Paving paving = Paving::Asphalt;
    bool isBridge = false;
    bool isTunnel = false; ///< underground or indoors, and drawn only if it is bored
    bool isBored = false;  ///< a tunnel with portals and an inside
    bool isOneway = false;
    bool isPassage = false; ///< through a building, at ground level
};

/// Something flat that is carried above the ground: a piece of a bridge or viaduct, of road or
/// rail.
struct Deck {
    Vec3 from; ///< on the centerline of its surface
    Vec3 to;
    double widthM = 0;
    double thicknessM = 0;
};

/// The side of a bridge or ramp.
struct DeckSide {
    Edge top;
    double thicknessM = 0;
    bool isSolid = false; ///< it goes down to the ground, as along a ramp
    bool needsRailing = true;
};

/// A wall that carries a deck, from the ground or the water to the deck's underside.
struct Pier {
    Vec2 from;
    Vec2 to;
    double thicknessM = 0;
    double footM = 0; ///< above the datum
    double topM = 0;
};

/// Curbstones along the edge of a street.
struct Curb {
    static constexpr double heightM = 0.12;

    Edge foot;             ///< with the street to its left
    bool isRaised = false; ///< on a bridge or ramp
    double sidewalkM = 0;  ///< how far the paving behind it is raised with it
};

/// A piece of a way that runs below the ground: a cutting, or a tunnel.
struct Trench {
    static constexpr double headroomM = 4.8;
    static constexpr double roofM = 5.4; ///< above the floor

    Vec3 from; ///< on the centerline of its floor
    Vec3 to;
    double widthM = 0;
    bool isCovered = false;
};

/// It stands on the floor of a trench, which lies to its left.
struct TrenchWall {
    enum class Kind {
        Cutting,
        Tunnel,
        Portal, ///< over the way, from the ceiling up
        Seam,   ///< over the way, where the ground closes above the roof
    };

    Edge foot;
    Kind kind = Kind::Cutting;
};

/// Where traffic that goes one way waits for a signal.
struct StopLine {
    Vec3 center;           ///< on the street's centerline
    double bearingDeg = 0; ///< of the traffic
    double halfWidthM = 0;
    Vec3 signal; ///< its foot
};

/// A pair of rails.
struct RailTrack {
    enum class Kind {
        Railway,
        Tram,    ///< sunk into the street, without sleepers
        Monorail ///< only a beam
    };

    std::vector<Vec3> points;
    Kind kind = Kind::Railway;
    bool isRaised = false; ///< on a bridge or ramp, or in a trench
    bool isSiding = false;
    bool isInTunnel = false;
};

} // namespace osm
