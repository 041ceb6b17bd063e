#pragma once

#include "app/shots/shot.h"
#include "osm/base/job.h"

namespace app {

/// Settles the side, height and distance of each orbit around a sight, for the sun of its shot or
/// else of `time`. Gives whether that decided anything. Throws tour::badShot().
bool aimOrbits(Shots &shots, const TownTime &time, const tour::Obstacles &obstacles,
               const osm::Job &job);

} // namespace app
