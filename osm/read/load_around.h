#pragma once

#include "osm/read/dataset.h"

namespace osm::reading {

/// How far around the center a file has about `maxNodes`.
double radiusHolding(const Source &source, const Projection &projection, std::size_t maxNodes,
                     const Job &job);

/// Reads a big file in passes, keeping whole each object with a node within `radiusM` of the
/// projection's center, and every settlement.
Dataset loadAround(const Source &source, const Projection &projection, double radiusM,
                   const Job &job);

} // namespace osm::reading
