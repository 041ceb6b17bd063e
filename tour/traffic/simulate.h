#pragma once

#include "tour/traffic/timetable.h"

namespace tour {

/// What the actors of one spell must make way for.
struct Rehearsal {
    double fromS = 0;
    double toS = 0;
    double busyness = 1;         ///< 1 is a usual day
    std::vector<Moment> moments; ///< one for each step; none if the tour is far away
    osm::ActorKind own = osm::ActorKind::Car;
};

/// Runs the traffic once. Each actor claims the ground that it needs to stop on, and moves only
/// onto what it has claimed. One that deadlocks, gets in the way of the tour's vehicle, or would
/// vanish in plain view is struck from the timetable, as if it had never set out.
Timetable simulate(std::shared_ptr<const LinePlan> plan, const Rehearsal &rehearsal);

} // namespace tour
