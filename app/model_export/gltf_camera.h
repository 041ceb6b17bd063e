#pragma once

#include "app/model_export/gltf_model.h"
#include "app/model_export/write_gltf.h"

namespace app {

/// Adds a camera at the tour's start, and an animation that moves it through the tour.
void addTourCamera(tinygltf::Model &model, int parent, const ModelSource &source);

} // namespace app
