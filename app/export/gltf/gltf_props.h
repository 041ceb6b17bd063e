#pragma once

#include "app/export/gltf/gltf_model.h"
#include "scene/meshers/molds.h"

namespace app {

/// Adds a group with a numbered node for each placement. All of them share one copy of the
/// triangles.
void addProps(tinygltf::Model &model, int parent, const scene::Mold &mold,
              const std::vector<scene::Placement> &placements);

} // namespace app
