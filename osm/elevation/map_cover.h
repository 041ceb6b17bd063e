#pragma once

#include "osm/elevation/elevation_source.h"
#include "osm/model/clip.h"

namespace osm {

/// Gives the map under a patch. It may have to be read first, so it is called as late as possible.
using MapSupply = std::function<const Clip &()>;

enum class MapClass { Buildings, DryLand, Water, Sea };

/// For each cell of a patch, the share of it that the map says is of one kind. Dry land is what
/// buildings and roads on the ground prove to be so.
Grid coverOf(const HeightPatch &patch, const Clip &map, MapClass kind);

} // namespace osm
