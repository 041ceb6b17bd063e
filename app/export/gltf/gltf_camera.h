#pragma once

#include "app/export/gltf/gltf_model.h"
#include "app/export/gltf/write_gltf.h"

namespace app {

/// Adds a camera at the tour's start, and an animation that moves it through the tour.
void addTourCamera(tinygltf::Model &model, int parent, const ModelSource &source);

} // namespace app
