#pragma once

#include "osm/generate/atlas/store_atlas.h"
#include "osm/model/town.h"

namespace osm {

/// Where a crop of this radius goes when the user names no center.
Vec2 defaultCenter(const Store &store, double radiusM);

/// Generates the cells of the crop's core, and throws Error if one of them fails.
Town surveyTown(const std::shared_ptr<const StoreAtlas> &atlas, const Crop &crop,
                const Job &job = {});

/// The same town in an atlas of the same map that has other corrections.
Town townIn(const std::shared_ptr<const StoreAtlas> &atlas, Town town);

} // namespace osm
