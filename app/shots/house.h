#pragma once

#include "app/shots/shot.h"
#include "tour/camera/front.h"
#include "tour/route/route.h"

namespace app {

/// A place that a tour or a view is about, with its building if it has one.
struct House {
    osm::Place place;
    std::shared_ptr<const osm::Building> building; ///< may be null
    tour::Front front;

    /// It waits for the place's cell.
    static House at(osm::Place place, const osm::Atlas &atlas);

    /// Its name, or else its address; may be empty.
    QString title() const;
    /// An id if that finds it again, or else a point within it.
    tour::Around around(const osm::Town &town) const;
};

/// The largest of an object's, or of all if it has none of its own.
const osm::Volume &volumeOf(const osm::Building &building, osm::OsmId id);

/// The view of its front, past the vehicle at the end of the route. Nothing if there is no
/// building.
std::optional<tour::Key> arrivalAt(const House &house, const tour::Route &route,
                                   const tour::Obstacles &obstacles);

/// The usual shots, with the house circled in place of the town.
Shots aboutHouse(Shots shots, const House &house, const tour::Route &route, const osm::Town &town);

} // namespace app
