#pragma once

#include "app/world/world.h"

namespace app {

/// The steps of buildWorld() from the whole route to the ride: its logbook, the part of it that is
/// shown, and the photos and names along that. Each is redone only if it differs from `old`.
void buildRide(World &world, const World &old, const osm::Job &job);

} // namespace app
