#include "scene/meshers/mesh_trim.h"

#include "osm/geometry/shapes.h"
#include "scene/materials/paint.h"
#include "scene/meshers/solids.h"

#include <ranges>

namespace scene {
namespace {

/// Hangs below a line, and faces to its right.
void addBoard(Mesh &mesh, const Vec3 &from, const Vec3 &to, double depthM, const Paint &paint)
{
    const Vec3 down{0, 0, -depthM};
    mesh.addFace({from + down, to + down, to, from}, paint);
}

void addReversed(Mesh &mesh, std::uint32_t first, const std::vector<std::uint32_t> &indices)
{
    for (const std::uint32_t index : std::views::reverse(indices))
        mesh.indices.push_back(first + index);
}

void addCeiling(Mesh &mesh, const osm::Polygon &polygon, double heightM, const Paint &paint)
{
    const auto [points, indices] = osm::shapes::triangulate(polygon);
    addReversed(mesh, mesh.vertices.size(), indices);
    for (const Vec2 point : points)
        mesh.addVertex(atHeight(point, heightM), {0, 0, -1}, paint);
}

Paint plainWallPaint(const osm::Volume &volume)
{
    return structurePaint(Color::fromSrgb(volume.wallColor));
}

} // namespace

void meshEaves(const osm::Volume &volume, Mesh &mesh)
{
    constexpr double boardM = 0.18;
    constexpr Color whitePaint{0.78F, 0.76F, 0.7F};
    const double whiteness = volume.wallMaterial == osm::WallMaterial::Wood ? 1 : 0.5;
    const Paint paint =
        structurePaint(osm::mix(Color::fromSrgb(volume.wallColor), whitePaint, whiteness));
    for (const osm::Overhang &overhang : volume.roof.overhangs) {
        const Vec3 from = overhang.from + Vec3{0, 0, volume.eavesM()};
        const Vec3 to = overhang.to + Vec3{0, 0, volume.eavesM()};
        addBoard(mesh, from, to, boardM, paint);
        mesh.addFace({atHeight(overhang.wallFrom, from.z - boardM),
                      atHeight(overhang.wallTo, to.z - boardM), atHeight(to.xy(), to.z - boardM),
                      atHeight(from.xy(), from.z - boardM)},
                     paint);
    }
}

void meshChimneys(const osm::Volume &volume, Mesh &mesh)
{
    constexpr Color brick{0.25F, 0.14F, 0.1F};
    constexpr Color soot{0.05F, 0.05F, 0.05F};
    const Paint paint = structurePaint(osm::mix(brick, Color::fromSrgb(volume.wallColor), 0.35));
    for (const auto &[corners, footM] : volume.roof.chimneys) {
        const auto top = [&](std::size_t i) { return atHeight(corners[i % 4], volume.topM()); };
        for (std::size_t i = 0; i < 4; ++i)
            addBoard(mesh, top(i), top(i + 1), volume.roof.heightM - footM, paint);
        mesh.addFace({top(0), top(1), top(2), top(3)}, structurePaint(soot));
    }
}

void meshUnderside(const osm::Volume &volume, Mesh &mesh)
{
    if (volume.minHeightM > 0)
        addCeiling(mesh, volume.footprint, volume.bottomM(), plainWallPaint(volume));
}

void meshCanopy(const osm::Volume &volume, Mesh &mesh)
{
    constexpr double slabM = osm::Volume::canopyThicknessM;
    const Paint paint = plainWallPaint(volume);
    addReversed(mesh, mesh.vertices.size(), volume.roof.surface.indices);
    for (const osm::RoofSurface::Corner &corner : volume.roof.surface.corners)
        mesh.addVertex(corner.position + Vec3{0, 0, volume.eavesM() - slabM}, -corner.normal,
                       paint);

    for (const osm::Wall &wall : volume.walls) {
        const osm::Polyline top =
            wall.top.empty() ? osm::Polyline{{}, {wall.lengthM(), 0}} : wall.top;
        const auto onRim = [&](Vec2 point) {
            return atHeight(mix(wall.from, wall.to, point.x / wall.lengthM()),
                            volume.eavesM() + point.y);
        };
        for (std::size_t i = 1; i < top.size(); ++i)
            addBoard(mesh, onRim(top[i - 1]), onRim(top[i]), slabM, paint);
    }
}

void meshPosts(const osm::Volume &volume, Mesh &mesh)
{
    const bool isCanopy = volume.form == osm::Volume::Form::Canopy;
    const double radiusM = isCanopy ? 0.13 : 0.4;
    for (const Vec3 &post : volume.posts) {
        forEachEdge(osm::disc(post.xy(), radiusM, 4), [&](Vec2 from, Vec2 to) {
            const double headM =
                volume.eavesM() + post.z - (isCanopy ? osm::Volume::canopyThicknessM / 2 : 0);
            addBoard(mesh, atHeight(from, headM), atHeight(to, headM), headM - volume.footM,
                     plainWallPaint(volume));
        });
    }
}

void meshPrisms(const osm::Volume &volume, Mesh &mesh)
{
    for (const osm::Prism &prism : volume.prisms) {
        const Paint paint =
            structurePaint(Color::fromSrgb(prism.color),
                           prism.isMasonry ? StructurePattern::Rubble : StructurePattern::Plain);
        const double footM = prism.bottomM > 0 ? volume.floorM + prism.bottomM : volume.footM;
        const auto top = [&](Vec2 point) {
            return atHeight(point, volume.floorM + prism.topAt(point));
        };
        forEachEdge(prism.footprint, [&](Vec2 from, Vec2 to) {
            addWallUnder({top(from), top(to)}, footM, footM, paint, mesh);
        });
        const auto [points, indices] = osm::shapes::triangulate(prism.footprint);
        for (std::size_t i = 0; i < indices.size(); i += 3)
            mesh.addFace(
                {top(points[indices[i]]), top(points[indices[i + 1]]), top(points[indices[i + 2]])},
                paint);
        if (prism.bottomM > 0)
            addCeiling(mesh, prism.footprint, footM, paint);
    }
}

void meshPassages(const osm::Building &building, Mesh &mesh)
{
    const osm::Volume &lowest =
        *std::ranges::min_element(building.volumes, {}, &osm::Volume::footM);
    for (const osm::Passage &passage : building.passages) {
        const Paint paint = structurePaint(Color::fromSrgb(lowest.wallColor) * 0.7);
        addCeiling(mesh, passage.footprint, passage.ceilingM, paint);
        for (const osm::Polyline &side : passage.sides) {
            addBoard(mesh, atHeight(side.back(), passage.ceilingM),
                     atHeight(side.front(), passage.ceilingM), passage.ceilingM - lowest.footM,
                     paint);
        }
    }
}

} // namespace scene
