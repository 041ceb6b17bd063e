#include "app/export/gltf/gltf_primitive.h"

namespace app {
namespace {

using osm::Vec3;

std::optional<Vec3> unitVector(const Vec3 &vector)
{
    const double size = length(vector);
    return std::isfinite(size) && size > 0 ? std::optional(vector / size) : std::nullopt;
}

struct VertexArrays {
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> colors;
    std::vector<float> uvs;

    std::uint32_t add(const scene::Vertex &vertex, const Vec3 &faceNormal)
    {
        const auto normal = scene::toRenderAxes(
            unitVector(scene::fromRenderAxes(vertex.normal)).value_or(faceNormal));
        positions.insert(positions.end(), vertex.position.begin(), vertex.position.end());
        normals.insert(normals.end(), normal.begin(), normal.end());
        for (const float along : vertex.uv)
            uvs.push_back(std::isfinite(along) ? along : 0);
        const scene::Color color = vertex.paint.color;
        for (const float channel : {color.red, color.green, color.blue})
            colors.push_back(channel > 0 ? std::min(channel, 1.0F) : 0); // NaN becomes 0
        return std::uint32_t(positions.size() / 3 - 1);
    }
};

std::optional<Vec3> faceNormalOf(const scene::Mesh &mesh, std::span<const std::uint32_t> corners)
{
    const auto at = [&](int corner) {
        return scene::fromRenderAxes(mesh.vertices.at(corners[corner]).position);
    };
    return unitVector(cross(at(1) - at(0), at(2) - at(0)));
}

std::vector<std::uint32_t> addTriangles(const scene::Mesh &mesh, VertexArrays &arrays)
{
    std::vector<std::uint32_t> indices;
    std::vector<std::optional<std::uint32_t>> stored(mesh.vertices.size());
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const auto corners = std::span(mesh.indices).subspan(3 * triangle, 3);
        const std::optional<Vec3> faceNormal = faceNormalOf(mesh, corners);
        if (!faceNormal)
            continue;
        for (const std::uint32_t corner : corners) {
            if (!stored[corner])
                stored[corner] = arrays.add(mesh.vertices[corner], *faceNormal);
            indices.push_back(*stored[corner]);
        }
    }
    return indices;
}

} // namespace

std::vector<tinygltf::Primitive> addPrimitives(tinygltf::Model &model,
                                               const std::map<int, scene::Mesh> &meshes,
                                               Attributes attributes)
{
    VertexArrays arrays;
    std::vector<tinygltf::Primitive> primitives;
    for (const auto &[material, mesh] : meshes) {
        if (const std::vector<std::uint32_t> indices = addTriangles(mesh, arrays);
            !indices.empty()) {
            tinygltf::Primitive &primitive = primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.material = material;
            primitive.indices = addIndices(model, indices);
        }
    }

    const auto addAttribute = [&](bool isWanted, const char *name, const std::vector<float> &values,
                                  int type) {
        if (!isWanted || primitives.empty())
            return;
        const int accessor = addFloats(model, values, type, TINYGLTF_TARGET_ARRAY_BUFFER);
        for (tinygltf::Primitive &primitive : primitives)
            primitive.attributes[name] = accessor;
    };
    addAttribute(true, "POSITION", arrays.positions, TINYGLTF_TYPE_VEC3);
    addAttribute(attributes.normals, "NORMAL", arrays.normals, TINYGLTF_TYPE_VEC3);
    addAttribute(attributes.colors, "COLOR_0", arrays.colors, TINYGLTF_TYPE_VEC3);
    addAttribute(attributes.uvs, "TEXCOORD_0", arrays.uvs, TINYGLTF_TYPE_VEC2);
    return primitives;
}

int addMaterial(tinygltf::Model &model, const std::string &name, double roughness,
                scene::Color color)
{
    tinygltf::Material material;
    material.name = name;
    material.pbrMetallicRoughness.baseColorFactor = {color.red, color.green, color.blue, 1};
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.roughnessFactor = roughness;
    return addTo(model.materials, material);
}

} // namespace app
