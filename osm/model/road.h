#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"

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

/// A highway=* line, or one stretch of it: several may share an id.
struct Road {
    OsmId id;
    QString name;
    RoadClass roadClass = RoadClass::Residential;
    /// The centerline, at the height of the drawn surface: on a bridge, of its deck.
    std::vector<Vec3> points;
    /// One for each point; 0 where the point is no OSM node.
    std::vector<std::int64_t> nodeIds;
    double widthM = 0;    ///< of the carriageway
    double sidewalkM = 0; ///< the wider one
    int lanes = 0;
    Paving paving = Paving::Asphalt;
    bool isBridge = false;
    bool isTunnel = false;  ///< underground or indoors, and not drawn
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
    Edge foot;
    bool isRaised = false; ///< on a bridge or ramp
};

/// A pair of rails.
struct RailTrack {
    std::vector<Vec3> points;
    bool isTram = false;   ///< sunk into the street, without sleepers
    bool isRaised = false; ///< on a bridge or ramp
};

} // namespace osm
