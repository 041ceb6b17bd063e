#include "scene/meshers/mesh_structures.h"

#include "scene/materials/land_paints.h"
#include "scene/meshers/solids.h"

namespace scene {
namespace {

const Paint &masonryPaint()
{
    static const Paint paint = structurePaint(landColor("stone"), StructurePattern::Masonry);
    return paint;
}

const Paint &concretePaint()
{
    static const Paint paint = structurePaint(landColor("curb"));
    return paint;
}

const Paint &metalPaint()
{
    static const Paint paint = structurePaint(landColor("metal"));
    return paint;
}

/// A sheet with two faces, which the shader cuts into boards. Its uv is meters along, and down.
void addPickets(const std::vector<Vec3> &line, double heightM, Mesh &mesh)
{
    static const Paint paint = structurePaint(Color::fromSrgb(0xe6e2d6), StructurePattern::Pickets);
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (const auto &[from, to] : {osm::Edge{line[i - 1], line[i]}, {line[i], line[i - 1]}}) {
            const Vec3 normal = atHeight(leftOf(normalized((from - to).xy())), 0);
            const std::uint32_t first = mesh.vertices.size();
            for (const auto &[foot, downM] :
                 {std::pair{from, heightM + 0.2}, {to, heightM + 0.2}, {to, 0.0}, {from, 0.0}})
                mesh.addVertex(foot + Vec3{0, 0, heightM - downM}, normal, paint,
                               {distance(line.front(), foot), downM});
            mesh.addTriangle(first, first + 1, first + 2);
            mesh.addTriangle(first, first + 2, first + 3);
        }
    }
}

} // namespace

void meshBarrier(const osm::Barrier &barrier, const osm::Terrain &terrain, Chunk &chunk)
{
    static const Paint leaves = structurePaint(landColor("hedge"), StructurePattern::Leaves);
    constexpr double footM = -0.6;
    const std::vector<Vec3> line = drape(barrier.line, terrain, 0.15);
    const double halfM = barrier.widthM / 2;
    const double topM = barrier.heightM;
    switch (barrier.kind) {
    case osm::Barrier::Kind::Hedge:
        addSweep(line,
                 {{-halfM, footM}, {-halfM * 0.75, topM}, {halfM * 0.75, topM}, {halfM, footM}},
                 leaves, chunk[Surface::Structure]);
        break;
    case osm::Barrier::Kind::Wall:
        addSweep(line, {{-halfM, footM}, {-halfM, topM}, {halfM, topM}, {halfM, footM}},
                 masonryPaint(), chunk[Surface::Structure]);
        break;
    case osm::Barrier::Kind::Pickets:
        addPickets(line, topM, chunk[Surface::Detail]);
        break;
    case osm::Barrier::Kind::Fence:
        addFence(line, topM, metalPaint(), chunk[Surface::Detail]);
        break;
    }
}

void meshUnderside(const osm::Facet &deck, Chunk &chunk)
{
    const auto corner = [&](std::size_t i) {
        return deck.corners[i] - Vec3{0, 0, deck.thicknessM};
    };
    for (std::size_t i = 2; i < deck.corners.size(); ++i)
        chunk[Surface::Structure].addFace({corner(0), corner(i), corner(i - 1)}, concretePaint());
}

void meshDeckSide(const osm::DeckSide &side, const osm::Terrain &terrain, Chunk &chunk)
{
    // Where decks overlap, the side of one must not show through the other.
    constexpr Vec3 hidden{0, 0, 0.02};
    const auto footM = [&](const Vec3 &top) {
        return side.isSolid ? terrain.heightAt(top.xy()) - 2 : top.z - side.thicknessM;
    };
    const auto &[from, to] = side.top;
    addWallUnder({from - hidden, to - hidden}, footM(from), footM(to),
                 side.isSolid ? masonryPaint() : concretePaint(), chunk[Surface::Structure]);
}

void meshRailing(const osm::Edge &railing, Chunk &chunk)
{
    constexpr double heightM = 1.1;
    const Vec3 inward = atHeight(leftOf(normalized(railing.to.xy() - railing.from.xy())) * 0.08, 0);
    addFence({railing.from + inward, railing.to + inward}, heightM, metalPaint(),
             chunk[Surface::Detail]);
}

void meshPier(const osm::Pier &pier, Chunk &chunk)
{
    const double halfM = pier.thicknessM / 2;
    addSweep({atHeight(pier.from, 0), atHeight(pier.to, 0)},
             {{-halfM, pier.footM}, {-halfM, pier.topM}, {halfM, pier.topM}, {halfM, pier.footM}},
             masonryPaint(), chunk[Surface::Structure]);
}

void meshPlinth(const std::vector<Vec3> &rim, Chunk &chunk)
{
    static const Paint paint = structurePaint(Color::fromSrgb(0x7d6c58));
    constexpr double depthM = 22;
    for (std::size_t i = 1; i < rim.size(); ++i)
        addWallUnder({rim[i - 1], rim[i]}, rim[i - 1].z - depthM, rim[i].z - depthM, paint,
                     chunk[Surface::Structure]);
}

} // namespace scene
