#pragma once

#include "app/export/gltf/crop_model.h"
#include "app/export/gltf/gltf_model.h"

namespace app {

/// Adds a named node for each building, with its id and its tags in the extras.
void addBuildings(tinygltf::Model &model, int parent, const CropModel &town);

} // namespace app
