#include "scene/meshers/mesh_water.h"

#include "osm/geometry/shapes.h"
#include "scene/materials/land_paints.h"
#include "scene/meshers/solids.h"

namespace scene {
namespace {

constexpr double submergedM = 0.5;

const Paint &waterPaint()
{
    static const Paint paint = groundPaint(landColor("water"), GroundPattern::Plain, 0);
    return paint;
}

/// Upright, but shaded like the surface, so that it passes for it.
void addWaterFace(const osm::Edge &top, double fromFootM, double toFootM, Mesh &mesh)
{
    const std::size_t first = mesh.vertices.size();
    addWallUnder(top, fromFootM, toFootM, waterPaint(), mesh);
    for (std::size_t i = first; i < mesh.vertices.size(); ++i)
        mesh.vertices[i].normal = toRenderAxes({0, 0, 1});
}

} // namespace

void meshWater(const osm::Water &water, Chunk &chunk)
{
    Mesh &mesh = chunk[Surface::Water];
    for (const osm::Polygon &part : osm::shapes::cropToBox(water.outline, chunk.square)) {
        const auto [points, indices] = osm::shapes::triangulate(part);
        const std::uint32_t first = mesh.vertices.size();
        for (const Vec2 point : points)
            mesh.addVertex(atHeight(point, water.levelAt(point)), {0, 0, 1}, waterPaint());
        for (const std::uint32_t index : indices)
            mesh.indices.push_back(first + index);
    }
}

void meshShore(const osm::Shore &shore, const osm::Terrain &terrain, const osm::Density &density,
               Chunk &chunk)
{
    static const Paint quay = structurePaint(landColor("stone"), StructurePattern::Masonry);
    static const Paint earth =
        structurePaint(osm::mix(landColor("ground"), landColor("wood"), 0.6));
    const auto &[from, to, kind, stepM] = shore;
    if (kind == osm::Shore::Kind::Fall) {
        addWaterFace({from, to}, from.z - stepM - submergedM, to.z - stepM - submergedM,
                     chunk[Surface::Water]);
        return;
    }
    const auto footM = [&](const Vec3 &top) {
        return osm::mix(from.z, to.z, nearestFraction(top.xy(), from.xy(), to.xy())) - submergedM;
    };
    const bool isQuay = density.at(from.xy()) > 0.05;
    const std::vector<Vec3> top = drape({to.xy(), from.xy()}, terrain, 0.02);
    for (std::size_t i = 1; i < top.size(); ++i) {
        const osm::Edge edge{top[i - 1], top[i]};
        addWallUnder(edge, footM(edge.from), footM(edge.to), isQuay ? quay : earth,
                     chunk[Surface::Structure]);
    }
}

} // namespace scene
