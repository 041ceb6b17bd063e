#include "app/export/gltf/gltf_buildings.h"

#include "app/export/gltf/gltf_primitive.h"
#include "app/export/gltf/grain.h"
#include "app/export/gltf/window_sheets.h"
#include "scene/meshers/mesh_buildings.h"
#include "scene/meshers/mesh_relief.h"
#include "scene/meshers/roof_fittings.h"
#include "scene/meshers/wall_fittings.h"

namespace app {
namespace {

using tinygltf::Value;

std::string nodeNameOf(const osm::Building &building)
{
    constexpr int mostBytes = 63; // Blender cuts off the rest
    const QString id = building.id.toString();
    QString label =
        (building.name.isEmpty() && !building.addresses.empty() ? building.addresses.front().text()
                                                                : building.name)
            .simplified()
            .left(mostBytes);
    while (!label.isEmpty()
           && (label.toUtf8().size() + id.size() + 3 > mostBytes || label.back().isHighSurrogate()))
        label.chop(1);
    return (label.isEmpty() ? id : label + " (" + id + ')').toStdString();
}

Value tagsValue(osm::OsmId id, const std::map<osm::OsmId, osm::Tags> &tags)
{
    Value::Object object;
    if (const auto found = tags.find(id); found != tags.end()) {
        // Through QString, which mends what is not UTF-8.
        for (const auto &[key, value] : found->second.pairs)
            object[QString::fromStdString(key).toStdString()] =
                Value(QString::fromStdString(value).toStdString());
    }
    return Value(object);
}

Value extrasOf(const osm::Building &building, const std::map<osm::OsmId, osm::Tags> &tags)
{
    Value::Object extras{{"osm_id", Value(building.id.toString().toStdString())},
                         {"tags", tagsValue(building.id, tags)},
                         {"corrected", Value(building.isCorrected)}};
    if (!building.addresses.empty())
        extras["address"] = Value(building.addressText().toStdString());
    Value::Object parts;
    for (const osm::Volume &volume : building.volumes) {
        if (volume.id != building.id)
            parts[volume.id.toString().toStdString()] = tagsValue(volume.id, tags);
    }
    if (!parts.empty())
        extras["parts"] = Value(parts);
    return Value(extras);
}

void addCopy(const scene::Placement &placement, scene::Mesh &mesh)
{
    const scene::Mold &mold = scene::molds()[placement.mold];
    const std::array<osm::Vec3, 3> axes = placement.axes();
    const auto turned = [&](const osm::Vec3 &v) {
        return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z;
    };
    const scene::Mesh &shape = mold.meshes.back();
    const auto first = std::uint32_t(mesh.vertices.size());
    for (const scene::Vertex &vertex : shape.vertices) {
        const osm::Vec3 at = shape.positionOf(vertex);
        const osm::Vec3 &scale = placement.scale;
        mesh.addVertex(placement.position
                           + turned({at.x * scale.x, at.y * scale.y, at.z * scale.z}),
                       turned(scene::fromRenderAxes(vertex.normal)),
                       {mold.tints(vertex.paint) ? product(vertex.paint.color, placement.tint)
                                                 : vertex.paint.color});
    }
    for (const std::uint32_t index : shape.indices)
        mesh.indices.push_back(first + index);
}

/// Cornices, and the fittings that show from the air: dormers, balconies and columns.
void addTrim(const osm::Volume &volume, scene::Mesh &mesh)
{
    if (volume.form != osm::Volume::Form::Walled)
        return;
    scene::meshRelief(volume, mesh);
    std::vector<scene::Placement> fittings;
    scene::addWallFittings(volume, fittings);
    scene::addRoofFittings(volume, fittings);
    for (const scene::Placement &fitting : fittings) {
        if (!fitting.isOfStreet())
            addCopy(fitting, mesh);
    }
}

/// Makes the mesh of each building, and the materials that they share.
class BuildingMeshes {
public:
    BuildingMeshes(tinygltf::Model &model, double roofAccent)
        : m_model(model), m_roofAccent(roofAccent)
    {
    }

    /// Its vertices count from the foot.
    tinygltf::Mesh add(const osm::Building &building, const osm::Vec3 &foot)
    {
        scene::Chunk chunk;
        for (scene::Mesh &mesh : chunk.meshes)
            mesh.origin = foot.xy();
        scene::Mesh &trim = chunk[scene::Surface::Structure];
        scene::meshBuilding(building, chunk);
        scene::meshBuildingDetail(building, trim);
        std::map<int, scene::Mesh> bySheet;
        for (const osm::Volume &volume : building.volumes) {
            addTrim(volume, trim);
            if (volume.form != osm::Volume::Form::Walled
                || volume.wallMaterial == osm::WallMaterial::Glass)
                continue;
            for (const scene::WallRun &run : scene::wallRunsOf(volume))
                m_windows.addOpenings(run, volume, foot.xy(), bySheet);
        }

        std::map<int, scene::Mesh> grained;
        sortByGrain(chunk[scene::Surface::Wall], grainedWall, grained);
        sortByGrain(chunk[scene::Surface::Roof], std::bind_front(grainedRoof, m_roofAccent),
                    grained);
        std::map<int, scene::Mesh> windows;
        for (auto &[sheet, mesh] : bySheet)
            windows[materialNamed(sheetName(sheet), 0.35)] = std::move(mesh);
        std::map<int, scene::Mesh> plain;
        if (!trim.indices.empty())
            plain[materialNamed("Trim", 0.9)] = std::move(trim);

        tinygltf::Mesh mesh;
        const auto store = [&](std::map<int, scene::Mesh> &byMaterial, Attributes attributes) {
            for (auto &[material, part] : byMaterial) {
                for (scene::Vertex &vertex : part.vertices)
                    vertex.position[1] -= float(foot.z);
            }
            std::ranges::move(addPrimitives(m_model, byMaterial, attributes),
                              std::back_inserter(mesh.primitives));
        };
        store(grained, {.uvs = true});
        store(windows, {.normals = false, .colors = false, .uvs = true});
        store(plain, {.normals = false});
        return mesh;
    }

    /// Stores the windows' pictures, once all are drawn.
    void finish()
    {
        for (int sheet = 0; const QImage &image : m_windows.sheets()) {
            const std::string name = sheetName(sheet++);
            tinygltf::Material &material = m_model.materials[m_materials.at(name)];
            material.alphaMode = "MASK";
            material.pbrMetallicRoughness.baseColorTexture.index = addTexture(m_model, name, image);
        }
    }

private:
    /// Each gives a vertex the color and the uv, in meters, that go with its grain.
    static const Grain &grainedWall(scene::Vertex &vertex)
    {
        const osm::WallMaterial material = scene::wallMaterialOf(vertex.paint);
        const bool isGlazed = material == osm::WallMaterial::Glass;
        // A curtain wall has a pane for each bay and storey.
        if (const osm::Vec2 meters = metersOnWall(vertex); !isGlazed)
            vertex.uv = {float(meters.x), float(meters.y)};
        // As wall.frag tones it.
        vertex.paint.color =
            vertex.paint.color * ((isGlazed ? 0.36 : 1) / (1 + 0.5 * vertex.paint.color.green));
        return Grain::of(material);
    }

    static const Grain &grainedRoof(double accent, scene::Vertex &vertex)
    {
        const auto material = osm::RoofMaterial(vertex.paint.code);
        const bool isDull =
            material == osm::RoofMaterial::Membrane || material == osm::RoofMaterial::Glass;
        vertex.paint.color = roofColorOf(vertex.paint, accent) * (isDull ? 0.7 : 1);
        return Grain::of(material);
    }

    template <typename Grained>
    void sortByGrain(scene::Mesh &mesh, const Grained &grained,
                     std::map<int, scene::Mesh> &byMaterial)
    {
        std::vector<int> materials;
        for (scene::Vertex &vertex : mesh.vertices) {
            const Grain &grain = grained(vertex);
            vertex.paint.color = vertex.paint.color * (1 / grain.dimming());
            vertex.uv = {float(vertex.uv[0] / grain.sizeM().x),
                         float(-vertex.uv[1] / grain.sizeM().y)};
            materials.push_back(materialOf(grain));
        }
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            scene::Mesh &part = byMaterial[materials[mesh.indices[i]]];
            if (part.vertices.empty())
                part.vertices = mesh.vertices;
            part.addTriangle(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]);
        }
    }

    static std::string sheetName(int sheet) { return "Windows " + std::to_string(sheet + 1); }

    int materialNamed(const std::string &name, double roughness)
    {
        if (!m_materials.contains(name))
            m_materials[name] = addMaterial(m_model, name, roughness);
        return m_materials[name];
    }

    int materialOf(const Grain &grain)
    {
        const int material = materialNamed(grain.name, grain.roughness);
        if (int &texture = m_model.materials[material].pbrMetallicRoughness.baseColorTexture.index;
            texture < 0)
            texture = addTexture(m_model, grain.name, grain.image());
        return material;
    }

    tinygltf::Model &m_model;
    double m_roofAccent;
    WindowSheets m_windows;
    std::map<std::string, int> m_materials;
};

} // namespace

void addBuildings(tinygltf::Model &model, int parent, const CropModel &town)
{
    BuildingMeshes meshes(model, town.roofAccent);
    for (const osm::Building &building : town.buildings) {
        const osm::Vec3 foot = atHeight(building.middle(), building.volumes.front().floorM);
        tinygltf::Mesh mesh = meshes.add(building, foot);
        if (mesh.primitives.empty())
            continue;
        tinygltf::Node node;
        node.name = mesh.name = nodeNameOf(building);
        node.extras = extrasOf(building, town.tags);
        node.mesh = addTo(model.meshes, std::move(mesh));
        const osm::Vec3 offset = foot - atHeight(town.crop.center, 0);
        node.translation = {offset.x, offset.z, -offset.y};
        addChild(model, parent, std::move(node));
    }
    meshes.finish();
}

} // namespace app
