#pragma once

#include "osm/generate/roofs/build_roof.h"
#include "osm/generate/roofs/roof_face.h"

/// Two ways to lay out a roof's slopes. Both rise 1 m a meter from the eaves; bend() gives the
/// result its profile.
namespace osm::roofs {

bool hasGables(RoofShape shape);

/// Whether boxSlopes() suits the request better than skeletonSlopes().
bool fitsBox(const Polygon &outline, const RoofRequest &request);

/// The roof of the outline's bounding box, cut to the outline.
RoofFaces boxSlopes(const Polygon &outline, const RoofRequest &request);

/// One slope from each wall that is no gable. Empty if it fails.
RoofFaces skeletonSlopes(const Polygon &outline, const RoofRequest &request);

} // namespace osm::roofs
