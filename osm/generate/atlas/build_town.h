#pragma once

#include "osm/base/job.h"
#include "osm/model/clip.h"
#include "osm/model/town.h"

namespace osm {

/// Crops the clip to a disc around its center and applies the tag rules.
Town buildTown(const Clip &clip, double radiusM, std::shared_ptr<const Elevation> elevation = {},
               const Job &job = {});

} // namespace osm
