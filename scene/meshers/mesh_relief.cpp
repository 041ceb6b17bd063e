#include "scene/meshers/mesh_relief.h"

#include "osm/geometry/outline.h"
#include "scene/meshers/solids.h"
#include "scene/meshers/wall_runs.h"

#include <map>

namespace scene {
namespace {

/// Along one wall, and mitered to its neighbors. The profile is in meters out and up, from its
/// foot.
void addMolding(const osm::Volume &volume, const osm::OutlineEdge &edge, const osm::Wall &wall,
                double heightM, std::span<const Vec2> profile, Mesh &mesh)
{
    const Paint paint = structurePaint(trimColorOf(volume));
    const auto endsAt = [](const osm::Wall &other) { return other.isShared || !other.top.empty(); };
    const auto corner = [&](bool isEnd, std::size_t i) {
        const osm::Wall &other = volume.walls[isEnd ? edge.next : edge.previous];
        const Vec2 out = endsAt(other)
                             ? wall.outward()
                             : (wall.outward() + other.outward())
                                   / std::max(1 + dot(wall.outward(), other.outward()), 0.5);
        return atHeight((isEnd ? wall.to : wall.from) + out * profile[i].x, heightM + profile[i].y);
    };
    for (std::size_t i = 1; i < profile.size(); ++i) {
        mesh.addFace({corner(false, i - 1), corner(true, i - 1), corner(true, i), corner(false, i)},
                     paint);
        if (i > 1 && endsAt(volume.walls[edge.previous]))
            mesh.addFace({corner(false, 0), corner(false, i - 1), corner(false, i)}, paint);
        if (i > 1 && endsAt(volume.walls[edge.next]))
            mesh.addFace({corner(true, 0), corner(true, i), corner(true, i - 1)}, paint);
    }
}

void addMoldings(const osm::Volume &volume, Mesh &mesh)
{
    constexpr std::array<Vec2, 4> course{{{0, -0.08}, {0.1, 0}, {0.1, 0.13}, {0, 0.17}}};
    const double roomM = volume.wallHeightM() - volume.minHeightM;
    const double sizeM = std::min(volume.style().corniceM, 0.08 * roomM);
    if (sizeM < 0.15 || osm::area(volume.footprint) < 12)
        return;
    const std::array<Vec2, 6> cornice{{{0, -sizeM},
                                       {0.2 * sizeM, -0.85 * sizeM},
                                       {0.25 * sizeM, -0.45 * sizeM},
                                       {0.7 * sizeM, -0.35 * sizeM},
                                       {0.75 * sizeM, -0.04},
                                       {0, -0.02}}};
    const std::vector<osm::OutlineEdge> edges = osm::edgesOf(volume.footprint);
    for (const auto &[walls, facade, floorM] : wallRunsOf(volume)) {
        for (const osm::Wall &wall : walls) {
            const osm::OutlineEdge &edge = edges[std::size_t(&wall - volume.walls.data())];
            if (wall.isShared)
                continue;
            if (wall.top.empty())
                addMolding(volume, edge, wall, volume.eavesM(), cornice, mesh);
            if (facade.storeys > 2 && volume.minHeightM == 0 && wall.openings.empty())
                addMolding(volume, edge, wall, floorM + facade.storeyM, course, mesh);
        }
    }
}

void addGutters(const osm::Volume &volume, Mesh &mesh)
{
    static const std::vector<Vec2> section{{0, -0.15}, {-0.13, -0.13}, {-0.15, -0.02}, {0, -0.02}};
    const Vec3 eaves{0, 0, volume.eavesM()};
    for (const osm::Overhang &overhang : volume.roof.overhangs) {
        if (std::abs(overhang.from.z - overhang.to.z) < 0.05)
            addSweep({overhang.from + eaves, overhang.to + eaves}, section,
                     structurePaint({0.13F, 0.135F, 0.14F}), mesh);
    }
}

/// Wherever two slopes meet in an outward fold.
void addRidges(const osm::Volume &volume, Mesh &mesh)
{
    static const std::vector<Vec2> section{
        {-0.17, -0.08}, {-0.07, 0.08}, {0.07, 0.08}, {0.17, -0.08}};
    const osm::RoofSurface &roof = volume.roof.surface;
    const Paint paint = structurePaint(Color::fromSrgb(volume.roof.color) * 1.15);
    const auto keyOf = [](const Vec3 &point) {
        return std::pair(std::llround(50 * point.x), std::llround(50 * point.y));
    };
    std::map<std::array<std::pair<long long, long long>, 2>, Vec3> normals;
    for (std::size_t i = 0; i < roof.indices.size(); ++i) {
        const auto &[from, normal, onSlopeM] = roof.corners[roof.indices[i]];
        const Vec3 &to = roof.corners[roof.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
        const auto other = normals.find({keyOf(to), keyOf(from)});
        const Vec3 eaves{0, 0, volume.eavesM()};
        if (other == normals.end())
            normals[{keyOf(from), keyOf(to)}] = normal;
        else if (distance(from.xy(), to.xy()) > 0.8
                 && dot(cross(normal, other->second), normalized(to - from)) > 0.35)
            addSweep({from + eaves, to + eaves}, section, paint, mesh);
    }
}

} // namespace

Color trimColorOf(const osm::Volume &volume)
{
    constexpr Color white{0.72F, 0.69F, 0.62F};
    const double whiteness = volume.wallMaterial == osm::WallMaterial::Wood    ? 1
                             : volume.wallMaterial == osm::WallMaterial::Stone ? 0.15
                                                                               : 0.5;
    return osm::mix(Color::fromSrgb(volume.wallColor), white, whiteness);
}

void meshRelief(const osm::Volume &volume, Mesh &mesh)
{
    if (volume.form != osm::Volume::Form::Walled)
        return;
    addMoldings(volume, mesh);
    addGutters(volume, mesh);
    if (volume.roof.material == osm::RoofMaterial::Tiles
        || volume.roof.material == osm::RoofMaterial::Slate)
        addRidges(volume, mesh);
}

} // namespace scene
