#pragma once

#include "osm/model/atlas.h"
#include "osm/model/place.h"

namespace osm {

/// A place worth a label, and worth driving past.
struct Landmark {
    OsmId id;
    QString name;
    Vec3 top;
};

/// The part of the world that the user chose, and what is known of it as a whole.
struct Town {
    std::shared_ptr<const Atlas> atlas;
    Crop crop;
    Crop core; ///< where a drive is looked for: the crop, or the fullest part of a large one

    std::vector<Box> houses; ///< the bounds of each in the crop
    Side drivingSide = Side::Right;
    QString city; ///< that most of its addresses name; may be empty
    std::vector<Place> places;
    std::vector<Landmark> landmarks;      ///< the most notable first
    std::vector<LocatedProblem> problems; ///< from reading the crop, and from building its core

    const Projection &projection() const { return atlas->projection(); }
};

/// The building that is this object or has it as a part, or else the one that holds the object's
/// position if that is a point. Null if there is none.
std::shared_ptr<const Building> buildingOf(const Place &place, const Atlas &atlas);

} // namespace osm
