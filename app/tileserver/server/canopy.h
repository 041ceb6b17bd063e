#pragma once

#include "osm/geometry/vec.h"

class QImage;

namespace app {

/// Shades the pixels that have the palette's "wood" color as tree crowns seen from above, so that a
/// forest goes on where the modeled trees end. The image is RGBA8888, and `originPx` is where its
/// top left corner lies in the whole zoom level.
void paintCanopy(QImage &image, osm::Vec2 originPx, double pxPerM);

} // namespace app
