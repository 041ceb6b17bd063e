#include "app/export/gltf/write_gltf.h"

#include "app/export/gltf/gltf_camera.h"
#include "app/export/gltf/gltf_primitive.h"
#include "app/export/gltf/gltf_props.h"
#include "osm/base/save_file.h"

#include "app/export/gltf/gltf_buildings.h"
#include "app/export/gltf/lift_layers.h"
#include <QCoreApplication>
#include <QQuaternion>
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

    {scene::Surface::Ground, "Ground", 1, true},
    {scene::Surface::Water, "Water", 0.1, false},
    {scene::Surface::Structure, "Structures", 0.9, false},
    {scene::Surface::Detail, "Details", 0.8, false},
    {scene::Surface::Deck, "Bridge decks", 1, true},
};
static_assert(std::size(surfaceLooks) == scene::surfaceCount - 2, "all but walls and roofs");

void addSurface(tinygltf::Model &model, int parent, scene::Mesh whole, const SurfaceLook &look)
{
    if (look.isLayered)
        liftLayers(whole);
    tinygltf::Mesh mesh;
    mesh.name = look.name;
    mesh.primitives = addPrimitives(model, {{-1, std::move(whole)}});
    if (mesh.primitives.empty())
        return;
    mesh.primitives.front().material = addMaterial(model, look.name, look.roughness);
    const int node = addGroup(model, parent, look.name);
    model.nodes[node].mesh = addTo(model.meshes, mesh);
}

void addSun(tinygltf::Model &model, int parent, const scene::Daylight &daylight)
{
    // It takes pi watts a square meter to make a white surface white, and a watt is 683 lumens.
    constexpr double luxOfWhite = 683 * std::numbers::pi;
    const scene::Color key = daylight.key;
    const double brightest = std::max({key.red, key.green, key.blue, 1e-6F});
    tinygltf::Light light;
    light.name = "Sun";
    light.type = "directional";
    light.color = {key.red / brightest, key.green / brightest, key.blue / brightest};
    light.intensity = luxOfWhite * brightest;
    model.extensionsUsed.emplace_back("KHR_lights_punctual");

    // A light shines along its -z.
    const auto [x, y, z] = scene::toRenderAxes(daylight.keyDirection);
    const QQuaternion turn = QQuaternion::rotationTo({0, 0, 1}, {x, y, z}).normalized();
    tinygltf::Node node;
    node.name = light.name;
    node.light = addTo(model.lights, light);
    node.rotation = {turn.x(), turn.y(), turn.z(), turn.scalar()};
    addChild(model, parent, node);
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

tinygltf::Model buildModel(const ModelSource &source, const osm::Job &job)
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

    addBuildings(model, addGroup(model, root, "Buildings"), source.model);
    job.report(0.4);
    const int land = addGroup(model, root, "Land");
    for (const SurfaceLook &look : surfaceLooks)
        addSurface(model, land, source.model.land[look.surface], look);
    job.report(0.7);
    const int trees = addGroup(model, root, "Trees");
    const int others = addGroup(model, root, "Props");
    std::map<std::size_t, std::vector<scene::Placement>> props;
    for (const scene::Placement &placement : source.model.placements)
        props[placement.mold].push_back(placement);
    for (const auto &[mold, placements] : props)
        addProps(model, scene::molds()[mold].family == scene::Mold::Family::Tree ? trees : others,
                 scene::molds()[mold], placements);
    job.report(0.8);
    addSun(model, root, source.daylight);
    if (source.poseAt)
        addTourCamera(model, root, source);
    return model;
}

} // namespace

void writeGltf(const ModelSource &source, const QString &path, const osm::Job &job)
{
    osm::checkSavable(path);
    const tinygltf::Model model = buildModel(source, job);
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, true)
        || stream.view().size() > std::numeric_limits<std::uint32_t>::max())
        throw osm::Error(QCoreApplication::translate(
            "app", "The model is larger than the 4 GB that glTF allows. Use a smaller radius."));
    osm::saveFile(path, stream.view());
}

} // namespace app
