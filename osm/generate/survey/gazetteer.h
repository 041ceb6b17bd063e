#pragma once

#include "osm/model/clip.h"
#include "osm/model/town.h"

namespace osm {

bool isPlace(const Tags &tags);

/// The streets, addresses and named places within the crop.
std::vector<Place> listPlaces(const Clip &clip, const Town &town);

/// Empty unless most of the addresses that name one agree.
QString commonCity(const Clip &clip, const Town &town);

/// A few well-spaced sights, the most notable first.
std::vector<Landmark> rankLandmarks(const Clip &clip, const Town &town);
/// Puts them on the roofs that its atlas has.
void reseatLandmarks(Town &town, const Atlas &before);

} // namespace osm
