#pragma once

#include "app/ride/ride.h"
#include "app/shots/shot.h"
#include "tour/timeline/tour.h"

namespace app {

/// The ends, the summit, photos, waypoints and stops, and last the villages on the way.
tour::Agenda agendaOf(const std::shared_ptr<const Ride> &ride);

/// A drive for each file of the route. With the follow camera, a whole tour opens and closes on
/// all of the route.
Shots usualShotsOf(const Ride &ride, const tour::TourOptions &options);

/// A photo's turn in a drive, in the time of Pass::roughTimeS().
struct Slide {
    std::size_t photo = 0;
    std::size_t shot = 0;
    double fromS = 0;
    double toS = 0;
};

/// One at a time, each about when the rider passes. Those that there is no time for are left out.
std::vector<Slide> slidesOf(const std::vector<Photo> &photos, const tour::Tour &tour);

} // namespace app
