#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/rules/climate.h"

namespace osm::buildings {

/// What a town is built of, where a building's own tags are silent.
struct LocalStyle {
    Climate climate = Climate::Temperate;
    double brickShare = 0;
    double slateShare = 0; ///< of pitched roofs; the rest are tiled
};

/// Starts from the climate, and follows the town's tags the more of them there are.
LocalStyle learnStyle(const std::vector<Site> &sites, Climate climate);

/// Gives walls and roofs their materials and colors: from the tags, else by the building's id.
void addFinishes(Draft &draft, const LocalStyle &style);

} // namespace osm::buildings
