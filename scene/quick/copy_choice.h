#pragma once

#include "scene/quick/batch.h"
#include "scene/quick/culling.h"

namespace scene {

/// Adds the copies of a group that a frame needs. There is one choice for each of its mold's
/// meshes. A mold with a proxy has one more, for its first mesh without a shadow.
void chooseCopies(const Copies &group, Detail detail, const Culling &culling,
                  std::span<Batch::Choice> choices);

} // namespace scene
