#pragma once

#include "app/export/gltf/gltf_model.h"
#include "scene/mesh/mesh.h"

#include <optional>

namespace app {

/// Stores a mesh's triangles, made valid: those with no area or no finite position are left out,
/// normals get unit length and colors stay within 0 to 1. Nothing if no triangle is left.
std::optional<tinygltf::Primitive> addPrimitive(tinygltf::Model &model, const scene::Mesh &mesh);

/// Its color multiplies the vertex colors.
int addMaterial(tinygltf::Model &model, const std::string &name, double roughness,
                scene::Color color = {1, 1, 1});

} // namespace app
