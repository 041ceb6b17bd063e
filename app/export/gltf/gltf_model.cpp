#include "app/export/gltf/gltf_model.h"

#include <QBuffer>
#include <algorithm>

namespace app {
namespace {

template <typename Value>
int addBufferView(tinygltf::Model &model, std::span<const Value> values, int target)
{

    model.buffers.resize(1);
    std::vector<unsigned char> &data = model.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = values.size_bytes();
    view.target = target;
    const auto *bytes = reinterpret_cast<const unsigned char *>(values.data());
    data.insert(data.end(), bytes, bytes + values.size_bytes());
    data.resize((data.size() + 3) / 4 * 4); // the next one may hold floats
    return addTo(model.bufferViews, view);
}

} // namespace

int addChild(tinygltf::Model &model, int parent, tinygltf::Node node)
{
    const int child = addTo(model.nodes, std::move(node));
    model.nodes[parent].children.push_back(child);
    return child;
}

int addGroup(tinygltf::Model &model, int parent, const std::string &name)
{
    tinygltf::Node node;
    node.name = name;
    return addChild(model, parent, node);
}

int addFloats(tinygltf::Model &model, std::span<const float> values, int type, int target)
{
    const std::size_t width = tinygltf::GetNumComponentsInType(type);
    tinygltf::Accessor accessor;
    accessor.bufferView = addBufferView(model, values, target);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = values.size() / width;
    accessor.minValues.assign(values.data(), values.data() + width);
    accessor.maxValues = accessor.minValues;
    for (std::size_t i = 0; i < values.size(); ++i) {
        accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], values[i]);
        accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], values[i]);
    }
    return addTo(model.accessors, accessor);
}

int addIndices(tinygltf::Model &model, std::span<const std::uint32_t> indices)
{
    tinygltf::Accessor accessor;
    accessor.bufferView = addBufferView(model, indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.count = indices.size();
    return addTo(model.accessors, accessor);
}

int addTexture(tinygltf::Model &model, const std::string &name, const QImage &image)
{
    QBuffer png;
    image.save(&png, "PNG");
    tinygltf::Image stored;
    stored.name = name;
    stored.mimeType = "image/png";
    stored.bufferView = addBufferView(model, std::span(png.data()), 0);

    model.samplers.resize(1);
    model.samplers[0].magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    model.samplers[0].minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    tinygltf::Texture texture;
    texture.sampler = 0;
    texture.source = addTo(model.images, stored);
    return addTo(model.textures, texture);
}

} // namespace app
