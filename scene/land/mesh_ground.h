#pragma once

#include "scene/land/ground_painter.h"

namespace scene {

void paintFacet(const osm::Facet &facet, GroundPainter &painter);

/// Its rails and sleepers.
void paintTrack(const osm::Track &track, GroundPainter &painter);

} // namespace scene
