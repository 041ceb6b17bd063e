#pragma once

#include "osm/model/clip.h"
#include "osm/model/town.h"
#include "tests/support/towns.h"

namespace testing {

/// Gives the current test the columns "path" and "terrain", and a row for the embedded town and for
/// each clip of TOWNTOUR_TOWNS: flat, and again on its SRTM square if that is in the folder too.
/// Only a clip whose every building is marked as deleted is left out.
void addSweptTowns();

/// On flat land if `terrain` is empty.
osm::Cell buildOn(const QString &terrain, const CenteredClip &clip, double radiusM = 750);

} // namespace testing
