#include "app/export/gltf/write_gltf.h"

#include "app/export/gltf/gltf_camera.h"
#include "app/export/gltf/gltf_primitive.h"
#include "app/export/gltf/gltf_props.h"
#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <sstream>

namespace app {
namespace {

struct SurfaceLook {
    scene::Surface surface;
    const char *name;
    double roughness;
    bool isLayered;
};
constexpr SurfaceLook surfaceLooks[] = {
    {scene::Surface::Wall, "Walls", 0.9, false},
    {scene::Surface::Roof, "Roofs", 0.8, false},
    {scene::Surface::Ground, "Ground", 1, true},
    {scene::Surface::Water, "Water", 0.1, false},
    {scene::Surface::Structure, "Structures", 0.9, false},
    {scene::Surface::Detail, "Details", 0.8, false},
    {scene::Surface::Deck, "Bridge decks", 1, true},
};
static_assert(std::size(surfaceLooks) == scene::surfaceCount);

/// Our shader orders the layers of one plane. Other viewers need them apart, or they flicker.
void liftLayers(scene::Mesh &mesh)
{
    constexpr float layerGapM = 0.004F;
    for (scene::Vertex &vertex : mesh.vertices)
        vertex.position[1] += vertex.paint.detail[0] * layerGapM;
}

void addSurface(tinygltf::Model &model, int parent, scene::Mesh whole, const SurfaceLook &look)
{
    if (look.isLayered)
        liftLayers(whole);
    std::optional<tinygltf::Primitive> primitive = addPrimitive(model, whole);
    if (!primitive)
        return;
    primitive->material = addMaterial(model, look.name, look.roughness);
    tinygltf::Mesh mesh;
    mesh.name = look.name;
    mesh.primitives = {*primitive};
    const int node = addGroup(model, parent, look.name);
    model.nodes[node].mesh = addTo(model.meshes, mesh);
}

void describeAsset(tinygltf::Asset &asset, const ModelSource &source)
{
    using tinygltf::Value;
    asset.generator = "TownTour " TOWNTOUR_VERSION;
    asset.copyright =
        "© OpenStreetMap contributors, ODbL 1.0, https://www.openstreetmap.org/copyright";
    if (!source.terrainCredit.isEmpty())
        asset.copyright += ". " + source.terrainCredit.toStdString();
    const osm::LatLon origin = source.model.center;
    asset.extras = Value(Value::Object{
        {"origin", Value(Value::Object{{"lat", Value(origin.lat)}, {"lon", Value(origin.lon)}})},
        {"radius_m", Value(source.model.crop.radiusM)},
        {"axes", Value(std::string("meters; x east, y up, z south"))}});
}

tinygltf::Model buildModel(const ModelSource &source)
{
    tinygltf::Model model;
    describeAsset(model.asset, source);
    tinygltf::Node town;
    town.name = source.name.isEmpty() ? "Town" : source.name.toStdString();
    town.extras = model.asset.extras; // importers such as Blender show only a node's
    const int root = addTo(model.nodes, town);
    tinygltf::Scene scene;
    scene.nodes = {root};
    model.defaultScene = addTo(model.scenes, scene);

    for (const SurfaceLook &look : surfaceLooks)
        addSurface(model, root, source.model.meshes[look.surface], look);
    std::map<std::size_t, std::vector<scene::Placement>> props;
    for (const scene::Placement &placement : source.model.placements)
        props[placement.mold].push_back(placement);
    for (const auto &[mold, placements] : props)
        addProps(model, root, scene::molds()[mold], placements);
    if (source.poseAt)
        addTourCamera(model, root, source);
    return model;
}

} // namespace

void writeGltf(const ModelSource &source, const QString &path)
{
    osm::checkSavable(path);
    const tinygltf::Model model = buildModel(source);
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, true)
        || stream.view().size() > std::numeric_limits<std::uint32_t>::max())
        throw osm::Error(QCoreApplication::translate(
            "app", "The model is larger than the 4 GB that glTF allows. Use a smaller radius."));
    osm::saveFile(path, stream.view());
}

} // namespace app
