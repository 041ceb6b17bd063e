#pragma once

#include <QImage>
#include <cstdint>
#include <span>
#include <tiny_gltf.h>

namespace app {

/// Each of these adds to the model, and gives the new thing's index.
template <typename Item>
int addTo(std::vector<Item> &items, Item item)
{
    items.push_back(std::move(item));
    return int(items.size()) - 1;
}

int addChild(tinygltf::Model &model, int parent, tinygltf::Node node);
int addGroup(tinygltf::Model &model, int parent, const std::string &name);

/// `type` is a TINYGLTF_TYPE_. `target` is a TINYGLTF_TARGET_, or 0 for an animation's data.
int addFloats(tinygltf::Model &model, std::span<const float> values, int type, int target = 0);
int addIndices(tinygltf::Model &model, std::span<const std::uint32_t> indices);
/// As a PNG within the file, which repeats and has mipmaps.
int addTexture(tinygltf::Model &model, const std::string &name, const QImage &image);

} // namespace app
