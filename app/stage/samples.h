#pragma once

#include "scene/mesh/view.h"

namespace app {

/// The pictures that make one frame at film quality.
constexpr int filmSamples = 12;

/// Turned by a part of a pixel, and with depth of field, moved to another place on the lens. What
/// is as far away as the target stays sharp.
scene::View sampleOf(const scene::View &view, int index, bool hasDepthOfField);
/// The place on the sun's disc that a sample's light comes from.
osm::Vec2 sunSampleOf(int index);

} // namespace app
