#pragma once

#include "app/export/gltf/gltf_model.h"
#include "scene/mesh/mesh.h"

#include <optional>

namespace app {

/// Which of a vertex's values are stored, besides its position.
struct Attributes {
    bool normals = true;
    bool colors = true;
    bool uvs = false;
};

/// Stores triangles, made valid: those with no area or no finite position are left out, normals
/// get unit length and colors stay within 0 to 1. The meshes are keyed by material, and share one
/// set of arrays. A mesh with no triangle left gives no primitive.
std::vector<tinygltf::Primitive> addPrimitives(tinygltf::Model &model,
                                               const std::map<int, scene::Mesh> &meshes,
                                               Attributes attributes = {});

/// Its color multiplies the vertex colors.
int addMaterial(tinygltf::Model &model, const std::string &name, double roughness,
                scene::Color color = {1, 1, 1});

} // namespace app
