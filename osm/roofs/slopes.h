#pragma once

#include "osm/roofs/build_roof.h"
#include "osm/roofs/facet.h"

/// Two ways to lay out a roof's slopes. Both rise 1 m a meter from the eaves; bend() gives the
/// result its profile.
namespace osm::roofs {

bool hasGables(RoofShape shape);

/// Whether boxSlopes() suits the request better than skeletonSlopes().
bool fitsBox(const Polygon &outline, const RoofRequest &request);

/// The roof of the outline's bounding box, cut to the outline.
Facets boxSlopes(const Polygon &outline, const RoofRequest &request);

/// One slope from each wall that is no gable. Empty if it fails.
Facets skeletonSlopes(const Polygon &outline, const RoofRequest &request);

} // namespace osm::roofs
