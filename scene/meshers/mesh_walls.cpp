#include "scene/meshers/mesh_walls.h"

#include "osm/geometry/outline.h"
#include "scene/materials/paint.h"

#include <span>

namespace scene {
namespace {

using osm::Wall;

/// Whether two walls are pieces of one curve.
bool flowsInto(const Wall &wall, const Wall &next)
{
    const double turnDeg = std::abs(osm::leftTurnDeg(wall.to - wall.from, next.to - next.from));
    const double longerM = std::max(wall.lengthM(), next.lengthM());
    return wall.to == next.from && !wall.isHidden && !next.isHidden
           && wall.hasWindows == next.hasWindows && turnDeg < (longerM < 5 ? 32 : 12)
           && longerM < 12;
}

/// One wall as a part of its facade. Points on it are meters along it, and above the datum.
struct WallSheet {
    const Wall &wall;
    Paint paint;
    Vec2 uvOffset;
    Vec2 fromNormal;
    Vec2 toNormal;

    std::uint32_t addPoint(Mesh &mesh, Vec2 point) const
    {
        const double fraction = point.x / wall.lengthM();
        return mesh.addVertex(atHeight(mix(wall.from, wall.to, fraction), point.y),
                              atHeight(normalized(mix(fromNormal, toNormal, fraction)), 0), paint,
                              point + uvOffset);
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

Facade facadeOf(std::span<const Wall> walls, const osm::Volume &volume, std::uint8_t variation)
{
    Facade facade{.use = volume.use,
                  .material = volume.wallMaterial,
                  .eavesM = volume.wallHeightM(),
                  .storeys = volume.storeys,
                  .hasWindows =
                      walls.front().hasWindows && volume.wallHeightM() - volume.minHeightM > 2,
                  .variation = variation};
    for (const Wall &wall : walls) {
        facade.lengthM += wall.lengthM();
        facade.hasDoor |= wall.hasDoor;
        facade.hasShops |= wall.hasShops;
    }
    const int below = volume.storeysBelow(walls[walls.size() / 2]);
    facade.storeys += below;
    facade.eavesM += below * volume.storeyM();
    return facade;
}

} // namespace

void meshWalls(const osm::Volume &volume, std::uint8_t variation, Mesh &mesh)
{
    const Color color = Color::fromSrgb(volume.wallColor);
    const std::vector<Wall> &walls = volume.walls;
    const std::vector<osm::OutlineEdge> edges = osm::edgesOf(volume.footprint);
    for (std::size_t first = 0, end = 1; first < walls.size(); first = end++) {
        while (end < walls.size() && flowsInto(walls[end - 1], walls[end]))
            ++end;
        const Facade facade =
            facadeOf(std::span(walls).subspan(first, end - first), volume, variation);
        const Paint paint = wallPaint(color, facade);
        Vec2 uvOffset{0, facade.eavesM - volume.eavesM()};
        for (std::size_t i = first; i < end && !walls[i].isHidden; ++i) {
            const Wall &wall = walls[i];
            const Wall &before = walls[edges[i].previous];
            const Wall &after = walls[edges[i].next];
            meshSheet(
                {wall, paint, uvOffset,
                 normalized(wall.outward() + (flowsInto(before, wall) ? before : wall).outward()),
                 normalized(wall.outward() + (flowsInto(wall, after) ? after : wall).outward())},
                volume, mesh);
            uvOffset.x += wall.lengthM();
        }
    }
}

} // namespace scene
