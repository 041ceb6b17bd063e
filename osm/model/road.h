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

/// A highway=* line, or one stretch of it within the crop: several may share an id.
struct Road {
    OsmId id;
    QString name;
    RoadClass roadClass = RoadClass::Residential;
    /// The centerline, at the height of the drawn surface: on a bridge, of its deck.
    std::vector<Vec3> points;
    /// One for each point; 0 where the point is no OSM node, as at the crop's edge.
    std::vector<std::int64_t> nodeIds;
    double widthM = 0; ///< of the carriageway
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

} // namespace osm
