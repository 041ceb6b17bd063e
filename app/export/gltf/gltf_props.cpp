#include "app/export/gltf/gltf_props.h"

#include "app/export/gltf/gltf_primitive.h"

#include <QQuaternion>

#include "scene/meshers/tree_mesh.h"
#include <map>

namespace app {
namespace {

constexpr double propRoughness = 0.9;

/// glTF has no color for a node, so each tint takes a material. Rounding keeps them few.
constexpr int tintSteps = 24;
using TintKey = std::array<int, 3>;

TintKey tintKeyOf(scene::Color tint)
{
    const auto step = [](float channel) {
        return channel > 0 ? int(std::lround(std::sqrt(std::min(channel, 1.0F)) * tintSteps)) : 0;
    };
    return {step(tint.red), step(tint.green), step(tint.blue)};
}

scene::Color tintOf(const TintKey &key)
{
    const auto channel = [](int step) { return float(step * step) / (tintSteps * tintSteps); };
    return {channel(key[0]), channel(key[1]), channel(key[2])};
}

/// A material cannot brighten, so the brightest tint goes into the vertex colors.
scene::Color brightestTint(const std::vector<scene::Placement> &placements)
{
    scene::Color brightest{0.001F, 0.001F, 0.001F};
    for (const scene::Placement &placement : placements)
        brightest = {std::max(brightest.red, placement.tint.red),
                     std::max(brightest.green, placement.tint.green),
                     std::max(brightest.blue, placement.tint.blue)};
    return brightest;
}

scene::Mesh partOf(const scene::Mold &mold, bool isTinted, scene::Color tint)
{
    // A tree's finest mesh has thousands of leaves.
    const scene::Mesh mesh =
        mold.family == scene::Mold::Family::Tree ? withLeavesGrown(mold.meshes[1]) : mold.meshes[0];
    scene::Mesh part{mesh.vertices, {}};
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        if (mold.tints(mesh.vertices.at(mesh.indices[i]).paint) == isTinted)
            part.addTriangle(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]);
    }
    for (scene::Vertex &vertex : part.vertices) {
        scene::Color &color = vertex.paint.color;
        color = {color.red * tint.red, color.green * tint.green, color.blue * tint.blue};
    }
    return part;
}

/// One mold, as a glTF mesh for each tint that is asked for.
class TintedMeshes {
public:
    TintedMeshes(tinygltf::Model &model, const scene::Mold &mold,
                 const std::vector<scene::Placement> &placements)
        : m_model(model),
          m_name(mold.name.toStdString()),
          m_brightest(brightestTint(placements)),
          m_body(addPrimitives(model, {{-1, partOf(mold, false, {1, 1, 1})}})),
          m_tinted(addPrimitives(model, {{-1, partOf(mold, true, m_brightest)}}))
    {
        for (tinygltf::Primitive &body : m_body)
            body.material = addMaterial(model, m_name, propRoughness);
    }

    bool isEmpty() const { return m_body.empty() && m_tinted.empty(); }

    int meshFor(scene::Color tint)
    {
        const TintKey key =
            !m_tinted.empty()
                ? tintKeyOf({tint.red / m_brightest.red, tint.green / m_brightest.green,
                             tint.blue / m_brightest.blue})
                : TintKey();
        if (!m_meshes.contains(key))
            m_meshes[key] = addMesh(tintOf(key));
        return m_meshes[key];
    }

private:
    int addMesh(scene::Color tint)
    {
        tinygltf::Mesh mesh;
        mesh.name = m_name;
        mesh.primitives = m_body;
        for (tinygltf::Primitive tinted : m_tinted) {
            tinted.material = addMaterial(m_model, m_name + " tinted", propRoughness, tint);
            // Leaves are single faces.
            m_model.materials.back().doubleSided = true;
            mesh.primitives.push_back(tinted);
        }
        return addTo(m_model.meshes, mesh);
    }

    tinygltf::Model &m_model;
    std::string m_name;
    scene::Color m_brightest;
    std::vector<tinygltf::Primitive> m_body;
    std::vector<tinygltf::Primitive> m_tinted;
    std::map<TintKey, int> m_meshes;
};

} // namespace

void addProps(tinygltf::Model &model, int parent, const scene::Mold &mold,
              const std::vector<scene::Placement> &placements)
{
    if (placements.empty())
        return;
    TintedMeshes meshes(model, mold, placements);
    if (meshes.isEmpty())
        return;
    const int group = addGroup(model, parent, mold.name.toStdString());
    const auto inRenderAxes = [](const osm::Vec3 &axis) {
        const auto [x, y, z] = scene::toRenderAxes(axis);
        return QVector3D(x, y, z);
    };
    for (const scene::Placement &placement : placements) {
        const osm::Vec3 &position = placement.position;
        const osm::Vec3 &scale = placement.scale;
        if (!std::isfinite(length(position) + length(scale) + placement.turnDeg))
            continue;
        const auto [right, ahead, up] = placement.axes();
        const QQuaternion turn =
            QQuaternion::fromAxes(inRenderAxes(right), inRenderAxes(up), inRenderAxes(-ahead))
                .normalized();
        tinygltf::Node node;
        node.name =
            mold.name.toStdString() + ' ' + std::to_string(model.nodes[group].children.size() + 1);
        node.mesh = meshes.meshFor(placement.tint);
        node.translation = {position.x, position.z, -position.y};
        node.rotation = {turn.x(), turn.y(), turn.z(), turn.scalar()};
        node.scale = {scale.x, scale.z, scale.y};
        addChild(model, group, std::move(node));
    }
}

} // namespace app
