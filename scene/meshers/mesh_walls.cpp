#include "scene/meshers/mesh_walls.h"

#include "osm/geometry/outline.h"
#include "scene/materials/paint.h"
#include "scene/meshers/wall_runs.h"

#include <span>

namespace scene {
namespace {

using osm::Wall;

/// One wall as a part of its facade. Points on it are meters along it, and above the datum.
struct WallSheet {
    const Wall &wall;
    Paint paint;
    Vec2 offsetM;
    Vec2 uvUnitM;
    Vec2 fromNormal;
    Vec2 toNormal;

    std::uint32_t addPoint(Mesh &mesh, Vec2 point) const
    {
        const double fraction = point.x / wall.lengthM();
        return mesh.addVertex(
            atHeight(mix(wall.from, wall.to, fraction), point.y),
            atHeight(normalized(mix(fromNormal, toNormal, fraction)), 0), paint,
            {(point.x + offsetM.x) / uvUnitM.x, (point.y + offsetM.y) / uvUnitM.y});
    }

    /// Fills what lies between a level bottom and a line above it.
    void fill(Mesh &mesh, double bottomM, std::span<const Vec2> top) const
    {
        const auto addTriangle = [&](Vec2 a, Vec2 b, Vec2 c, std::array<std::uint32_t, 3> corners) {
            if (cross(b - a, c - a) > 1e-4)
                mesh.addTriangle(corners[0], corners[1], corners[2]);
        };
        Vec2 foot{top.front().x, bottomM};
        std::uint32_t footIndex = addPoint(mesh, foot);
        std::uint32_t topIndex = addPoint(mesh, top.front());
        for (std::size_t i = 1; i < top.size(); ++i) {
            const std::uint32_t nextTopIndex = addPoint(mesh, top[i]);
            addTriangle(foot, top[i], top[i - 1], {footIndex, nextTopIndex, topIndex});
            topIndex = nextTopIndex;
            // One fan serves until the top turns upward.
            if (i + 1 == top.size() || cross(top[i] - top[i - 1], top[i + 1] - top[i]) > 0) {
                const Vec2 nextFoot{top[i].x, bottomM};
                const std::uint32_t nextFootIndex = addPoint(mesh, nextFoot);
                addTriangle(foot, nextFoot, top[i], {footIndex, nextFootIndex, topIndex});
                foot = nextFoot;
                footIndex = nextFootIndex;
            }
        }
    }
};

void meshSheet(const WallSheet &sheet, const osm::Volume &volume, Mesh &mesh)
{
    const Wall &wall = sheet.wall;
    const auto fillLevel = [&](double fromM, double toM, double bottomM, double topM) {
        if (toM - fromM > 1e-3 && topM - bottomM > 1e-3)
            sheet.fill(mesh, bottomM, std::array{Vec2{fromM, topM}, Vec2{toM, topM}});
    };
    double bottomM = volume.bottomM();
    if (!wall.openings.empty()) {
        const double ceilingM = wall.openings.front().ceilingM;
        double pierM = 0;
        for (const Wall::Opening &opening : wall.openings) {
            fillLevel(pierM, opening.fromM, bottomM, ceilingM);
            pierM = opening.toM;
        }
        fillLevel(pierM, wall.lengthM(), bottomM, ceilingM);
        bottomM = ceilingM;
    }
    if (wall.top.empty()) {
        fillLevel(0, wall.lengthM(), bottomM, volume.eavesM());
        return;
    }
    osm::Polyline top = wall.top;
    for (Vec2 &point : top)
        point.y += volume.eavesM();
    sheet.fill(mesh, bottomM, top);
}

} // namespace

void meshWalls(const osm::Volume &volume, Mesh &mesh)
{
    const Color color = Color::fromSrgb(volume.wallColor);
    const std::vector<osm::OutlineEdge> edges = osm::edgesOf(volume.footprint);
    for (const auto &[walls, facade, floorM] : wallRunsOf(volume)) {
        const Paint paint = wallPaint(color, facade);
        Vec2 offsetM{0, -floorM};
        for (const Wall &wall : walls) {
            const osm::OutlineEdge &edge = edges[std::size_t(&wall - volume.walls.data())];
            const Wall &before = volume.walls[edge.previous];
            const Wall &after = volume.walls[edge.next];
            meshSheet(
                {wall,
                 paint,
                 offsetM,
                 {facade.bayM, facade.storeyM},
                 normalized(wall.outward() + (flowsInto(before, wall) ? before : wall).outward()),
                 normalized(wall.outward() + (flowsInto(wall, after) ? after : wall).outward())},
                volume, mesh);
            offsetM.x += wall.lengthM();
        }
    }
}

} // namespace scene
