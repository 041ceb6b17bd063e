#include "scene/meshers/mesh_street.h"

#include "scene/materials/land_paints.h"
#include "scene/meshers/solids.h"

namespace scene {

void meshCurb(const osm::Curb &curb, const osm::Terrain &terrain, Chunk &chunk)
{
    constexpr double heightM = osm::Curb::heightM;
    constexpr double stoneM = 0.2;
    static const Paint stone = structurePaint(landColor("curb"));
    static const Paint paving = coverPaint(osm::Cover::Paving, osm::Layer::Sidewalk);
    const auto &[from, to] = curb.foot;
    const std::vector<Vec3> line =
        curb.isRaised ? std::vector{from, to} : drape({from.xy(), to.xy()}, terrain, 0.04);
    const Vec3 back = atHeight(leftOf(normalized(from.xy() - to.xy())), 0);
    const bool hasSidewalk = curb.sidewalkM > 0.5;
    const Vec3 up{0, 0, heightM};
    const Vec3 rear = hasSidewalk ? back * stoneM + up : back * 0.3 + Vec3{0, 0, 0.01};
    const auto landing = [&](const Vec3 &point) {
        const Vec2 place = (point + back * curb.sidewalkM).xy();
        return atHeight(place, terrain.heightAt(place));
    };
    Mesh &mesh = chunk[Surface::Detail];
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec3 &a = line[i - 1];
        const Vec3 &b = line[i];
        addWallUnder({b + up, a + up}, b.z - heightM, a.z - heightM, stone, mesh);
        mesh.addFace({a + rear, b + rear, b + up, a + up}, stone);
        if (hasSidewalk)
            chunk[Surface::Deck].addFace({landing(a), landing(b), b + rear, a + rear}, paving);
    }
}

void meshSteps(const osm::Road &flight, const osm::Cell &cell, CellMesh &mesh)
{
    constexpr double riserM = 0.17;
    constexpr double shortestTreadM = 0.3;
    constexpr double longestTreadM = 1.2;
    static const Paint paint = structurePaint(landColor("curb") * 0.85);
    const double halfM = flight.widthM / 2;
    for (std::size_t i = 1; i < flight.points.size(); ++i) {
        const Vec3 &from = flight.points[i - 1];
        const Vec3 &to = flight.points[i];
        const double lengthM = distance(from.xy(), to.xy());
        const double riseM = std::abs(to.z - from.z);
        // Where the land says nothing of its rise, low ribs stand for it.
        const bool isLevel = riseM < 0.08 * lengthM;
        const int treads = 1
                           + int(lengthM
                                 / (isLevel ? 0.7
                                            : std::clamp(riserM * lengthM / riseM, shortestTreadM,
                                                         longestTreadM)));
        for (int tread = 0; tread < treads && lengthM > 0.1; ++tread) {
            const Vec3 near = mix(from, to, double(tread) / treads);
            const Vec3 far = mix(from, to, (tread + (isLevel ? 0.5 : 1)) / treads);
            const double topM = std::max(near.z, far.z) + 0.06;
            const double footM = isLevel ? -0.2 : -0.7;
            if (contains(cell.outline, near.xy()))
                addSweep({atHeight(near.xy(), topM), atHeight(far.xy(), topM)},
                         {{-halfM, footM}, {-halfM, 0}, {halfM, 0}, {halfM, footM}}, paint,
                         mesh.chunks[mesh.chunkIndexAt(near.xy())][Surface::Detail]);
        }
    }
}

void meshWire(const osm::Edge &wire, Chunk &chunk)
{
    constexpr double halfM = 0.016;
    static const Paint paint = structurePaint(landColor("metal") * 0.6);
    addSweep({wire.from, wire.to}, {{0, -halfM}, {-halfM, halfM}, {halfM, halfM}, {0, -halfM}},
             paint, chunk[Surface::Detail]);
}

} // namespace scene
