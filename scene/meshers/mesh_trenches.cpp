#include "scene/meshers/mesh_trenches.h"

#include "scene/materials/land_paints.h"
#include "scene/meshers/solids.h"

namespace scene {

namespace {

using osm::Trench;

constexpr double parapetM = 0.9;
constexpr double thicknessM = 0.35;

Paint outsidePaint()
{
    return structurePaint(landColor("stone"), StructurePattern::Masonry);
}

Paint insidePaint(double brightness)
{
    return structurePaint(Color::fromSrgb(0xd8cdb4) * brightness, StructurePattern::Lit);
}

/// A slab that stands to the right of an edge, between two heights at each of its ends.
void addSlab(const osm::Edge &edge, std::array<double, 2> footM, std::array<double, 2> topM,
             Mesh &mesh)
{
    const Paint paint = outsidePaint();
    const Vec3 back = atHeight(leftOf(normalized((edge.from - edge.to).xy())) * thicknessM, 0);
    const Vec3 from = atHeight(edge.from.xy(), topM[0]);
    const Vec3 to = atHeight(edge.to.xy(), topM[1]);
    addWallUnder({to, from}, footM[1], footM[0], paint, mesh);
    addWallUnder({from + back, to + back}, footM[0], footM[1], paint, mesh);
    addWallUnder({from, from + back}, footM[0], footM[0], paint, mesh);
    addWallUnder({to + back, to}, footM[1], footM[1], paint, mesh);
    mesh.addFace({from + back, to + back, to, from}, paint);
    const Vec3 fromFoot = atHeight(from.xy(), footM[0]);
    const Vec3 toFoot = atHeight(to.xy(), footM[1]);
    mesh.addFace({fromFoot, toFoot, toFoot + back, fromFoot + back}, paint);
}

void addStretch(const osm::Edge &foot, osm::TrenchWall::Kind kind, const osm::Terrain &terrain,
                Mesh &mesh)
{
    using enum osm::TrenchWall::Kind;
    const std::array floorM{foot.from.z, foot.to.z};
    const std::array groundM{terrain.heightAt(foot.from.xy()), terrain.heightAt(foot.to.xy())};
    const auto each = [](const auto &heightM) {
        return std::array<double, 2>{heightM(0), heightM(1)};
    };
    const auto aboveFloor = [&](double upM) {
        return each([&](int i) { return floorM[i] + upM; });
    };
    const auto overRoof = [&](double upM) {
        return each([&](int i) { return std::max(floorM[i] + Trench::roofM, groundM[i]) + upM; });
    };
    const auto baseM = each([&](int i) { return std::min(floorM[i], groundM[i]) - 0.5; });
    if (kind == Cutting) {
        addSlab(foot, baseM, each([&](int i) {
                    return groundM[i] + std::clamp(groundM[i] - floorM[i], 0.05, parapetM);
                }),
                mesh);
    } else if (kind == Tunnel) {
        const auto ceilingM = aboveFloor(Trench::headroomM);
        const Vec3 inward = atHeight(leftOf(normalized((foot.to - foot.from).xy())) * 0.04, 0);
        addWallUnder({atHeight(foot.to.xy(), ceilingM[1]) + inward,
                      atHeight(foot.from.xy(), ceilingM[0]) + inward},
                     floorM[1], floorM[0], insidePaint(0.42), mesh);
        if (std::min(groundM[0] - floorM[0], groundM[1] - floorM[1]) < 2 * Trench::roofM)
            addSlab(foot, baseM, overRoof(-0.15), mesh);
    } else {
        addSlab(foot,
                aboveFloor(kind == Portal ? Trench::headroomM - 0.3 : Trench::headroomM + 0.1),
                overRoof(kind == Portal ? parapetM : 0.02), mesh);
    }
}

} // namespace

void meshTrenchWall(const osm::TrenchWall &wall, const osm::Terrain &terrain, Chunk &chunk)
{
    constexpr double stepM = 5;
    const auto &[from, to] = wall.foot;
    const int steps = terrain.isFlat() ? 1 : 1 + int(distance(from, to) / stepM);
    for (int i = 0; i < steps; ++i)
        addStretch({mix(from, to, double(i) / steps), mix(from, to, double(i + 1) / steps)},
                   wall.kind, terrain, chunk[Surface::Structure]);
}

void meshTunnelRoof(const osm::Facet &floor, Chunk &chunk)
{
    Mesh &mesh = chunk[Surface::Structure];
    const auto corner = [&](std::size_t i, double upM) {
        return floor.corners[i] + Vec3{0, 0, upM};
    };
    for (std::size_t i = 2; i < floor.corners.size(); ++i) {
        mesh.addFace({corner(0, Trench::headroomM), corner(i, Trench::headroomM),
                      corner(i - 1, Trench::headroomM)},
                     insidePaint(0.12));
        mesh.addFace({corner(0, Trench::roofM - 0.2), corner(i - 1, Trench::roofM - 0.2),
                      corner(i, Trench::roofM - 0.2)},
                     structurePaint(landColor("curb") * 0.7));
    }
}

void meshTunnelLamps(const Trench &trench, Chunk &chunk)
{
    const Vec3 middle = mix(trench.from, trench.to, 0.5) + Vec3{0, 0, Trench::headroomM - 0.15};
    const Vec3 half = normalized(trench.to - trench.from) * 0.9;
    const Vec3 left = atHeight(leftOf(normalized(half.xy())), 0) * (0.3 * trench.widthM);
    for (const Vec3 &lamp : {middle + left, middle - left})
        addSweep({lamp - half, lamp + half}, {{0.14, 0.12}, {0.14, 0}, {-0.14, 0}, {-0.14, 0.12}},
                 insidePaint(5), chunk[Surface::Structure]);
}

} // namespace scene
