#pragma once

#include "app/shots/shot.h"
#include "tour/timeline/tour.h"

namespace app {

/// Whether there is a shot at the index, and no flight joins it to the one before.
bool followsCut(const Shots &shots, std::size_t index);

/// An id if that finds the building again, or else a point within it.
tour::Around aroundOf(const osm::Building &building, const osm::Town &town);

// These give the index that the shot has afterward.
/// A closing card stays last.
std::size_t insertAfter(Shots &shots, std::size_t index, const Shot &shot);
/// A flight stays where it is rather than go where it has nothing to join.
std::size_t moveShot(Shots &shots, std::size_t from, std::size_t to);
/// Drops the flights that have nothing to join.
std::size_t dropStrandedFlights(Shots &shots, std::size_t index);

/// After as much time as its distance from the last key calls for.
void appendKey(Shot &shot, tour::Key key, const osm::Projection &projection);
/// Sets the time from the key before; those after it move along.
void spaceKey(Shot &shot, std::size_t key, double gapS);
/// The only one stays.
void removeKey(Shot &shot, std::size_t key);
/// A drive goes as far as it then gets, and keys are spread over the time.
void retime(Shot &shot, double seconds);
/// Cuts off what a shot shows before one of its moments, or after it.
void trim(Shot &shot, const tour::PhaseSpan &span, const tour::Moment &moment, bool isStart,
          const tour::Obstacles &obstacles);

} // namespace app
