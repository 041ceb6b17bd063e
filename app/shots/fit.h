#pragma once

#include "app/shots/shot.h"
#include "tour/timeline/tour.h"

namespace app {

/// Gives shots that all have seconds this total, by showing more or less of each at the same pace.
/// The one at `kept` stays as it is. False, with nothing changed, if the others have no such room.
bool apportion(Shots &shots, double totalS, std::optional<std::size_t> kept = {});

struct FitRequest {
    double totalS = 0;
    bool showsRouteEnds = false; ///< as a route of the user's own should
};

/// Shots that last exactly so long. Of a long drive, the finest stretches stay; shots for which
/// there is no time go; and time to spare closes the film with a circle of the town.
Shots fitted(Shots shots, const std::shared_ptr<const tour::Drives> &drives,
             const FitRequest &request);

} // namespace app
