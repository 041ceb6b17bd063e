#pragma once

#include "scene/meshers/ground_painter.h"

namespace scene {

void paintFacet(const osm::Facet &facet, GroundPainter &painter);

/// Its rails and sleepers.
void paintTrack(const osm::RailTrack &track, GroundPainter &painter);

} // namespace scene
