#pragma once

#include "scene/land/density.h"
#include "scene/land/ground_painter.h"

namespace scene {

/// Paints what lies within `square` of a land area; all of it if the square is empty.
void paintLand(const osm::LandArea &land, const osm::Box &square, const osm::Town &town,
               const Density &density, GroundPainter &painter);

void paintFacet(const osm::Facet &facet, GroundPainter &painter);

/// Its rails and sleepers.
void paintTrack(const osm::Track &track, GroundPainter &painter);

} // namespace scene
