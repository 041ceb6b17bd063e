#pragma once

#include "osm/model/land.h"
#include "scene/materials/paint.h"

namespace scene {

/// A color of the palette.
Color landColor(const char *name);

Paint coverPaint(osm::Cover cover, osm::Layer layer);

} // namespace scene
