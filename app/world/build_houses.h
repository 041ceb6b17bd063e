#pragma once

#include "app/world/world.h"

namespace app {

/// Nothing unless `--around` is given as LAT,LON.
std::optional<osm::LatLon> positionIn(const QString &around);

/// In the world's store. Nothing unless the tour is about a house. Throws osm::Error.
std::optional<osm::Place> housePlaceOf(const World &world, const World &old, const osm::Job &job);

/// Sets the atlas, the town and the obstacles from those of the map.
void applyCorrections(World &world, const World &old, const osm::Job &job);

} // namespace app
