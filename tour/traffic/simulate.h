#pragma once

#include "tour/traffic/rehearsal.h"
#include "tour/traffic/timetable.h"

namespace tour {

/// Runs the traffic once. Each actor claims the ground that it needs to stop on, and moves only
/// onto what it has claimed. One that deadlocks, gets in the way of the tour's vehicle, or would
/// vanish in plain view is struck from the timetable, as if it had never set out.
Timetable simulate(std::shared_ptr<const LinePlan> plan, const Rehearsal &rehearsal);

} // namespace tour
