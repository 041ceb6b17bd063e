#include "scene/light/light_map.h"

#include "osm/base/parallel.h"
#include "scene/light/field.h"
#include "scene/meshers/prop_meshes.h"

#include <QFloat16>

namespace scene {
namespace {

constexpr int coarseFactor = 2; // for light that varies gently
constexpr int groundFactor = 4;
constexpr float nothingM = -10000;
constexpr double landWidthM = 24000;

struct Bake {
    LightMap map;
    double sunSlope = 1;

    Bake(const osm::Terrain &terrain, const Vec3 &sun, double widthM, int sidePx)
        : map{osm::directionOf(bearingDeg(-sun.xy())), widthM, terrain.heightAt({}), sidePx, {}},
          sunSlope(std::min(20.0, sun.z / length(sun.xy())))
    {
    }

    double cellM(const Field &field) const { return map.widthM / field.side; }

    Vec3 toCell(const Field &field, const Vec3 &point) const
    {
        const double middle = field.side / 2.0 - 0.5;
        return {dot(point.xy(), map.awayFromSun) / cellM(field) + middle,
                cross(map.awayFromSun, point.xy()) / cellM(field) + middle, point.z - map.datumM};
    }

    Vec2 toTown(const Field &field, int column, int row) const
    {
        const double middle = field.side / 2.0 - 0.5;
        return (map.awayFromSun * (column - middle) + leftOf(map.awayFromSun) * (row - middle))
               * cellM(field);
    }
};

struct Hills {
    Field heights;
    Field sunlight;
};

Hills traceHills(const Bake &bake, const osm::Terrain &terrain)
{
    const int side = bake.map.sidePx / groundFactor;
    Hills hills{{side, 0}, {side, 1}};
    if (terrain.isFlat())
        return hills;
    const double cellM = bake.cellM(hills.heights);
    osm::parallelFor(side, [&](std::size_t row) {
        double shadowM = nothingM;
        for (int step = 1; step <= 200; ++step) {
            const double backM = 0.3 * step * step;
            const Vec2 point = bake.toTown(hills.heights, 0, row) - bake.map.awayFromSun * backM;
            shadowM = std::max(shadowM, terrain.heightAt(point) - backM * bake.sunSlope);
        }
        for (int column = 0; column < side; ++column) {
            const double groundM = terrain.heightAt(bake.toTown(hills.heights, column, row));
            hills.heights.row(row)[column] = groundM - bake.map.datumM;
            hills.sunlight.row(row)[column] = osm::smoothstep(12 + cellM / 2, 0, shadowM - groundM);
            shadowM = std::max(shadowM, groundM) - cellM * bake.sunSlope;
        }
    });
    return hills;
}

Field topsOf(const Bake &bake, const osm::Town &town, const TownMesh &mesh)
{
    Field tops(bake.map.sidePx, nothingM);
    for (const Chunk &chunk : mesh.chunks) {
        const Mesh &roofs = chunk[Surface::Roof];
        const auto corner = [&](std::size_t i) {
            return bake.toCell(tops, fromRenderAxes(roofs.vertices[roofs.indices[i]].position));
        };
        for (std::size_t i = 0; i < roofs.indices.size(); i += 3)
            tops.raiseTo(corner(i), corner(i + 1), corner(i + 2));
    }
    for (const osm::Tree &tree : town.trees) {
        const Vec3 foot = bake.toCell(tops, tree.foot);
        tops.forEachNear(
            foot.xy(), 0.85 * tree.crownRadiusM / bake.cellM(tops), [&](float &top, float outward) {
                const double bulge =
                    tree.isConifer ? 1 - std::sqrt(outward) : std::sqrt(1 - outward);
                top =
                    std::max(top, float(foot.z + tree.heightM * osm::mix(crownBase, 0.95, bulge)));
            });
    }
    return tops;
}

/// How much of the sky the houses and trees around a place hide.
Field enclosureOf(const Bake &bake, const Field &tops, const Field &ground)
{
    constexpr float fullHeightM = 12;
    constexpr double reachM = 3;
    Field enclosure(tops.side / coarseFactor, 0);
    for (int y = 0; y < tops.side; ++y) {
        float *cells = enclosure.row(y / coarseFactor);
        const float *groundM = ground.row(y / groundFactor);
        for (int x = 0; x < tops.side; ++x)
            cells[x / coarseFactor] +=
                std::clamp(tops.row(y)[x] - groundM[x / groundFactor], 0.0F, fullHeightM)
                / (fullHeightM * coarseFactor * coarseFactor);
    }
    for (int pass = 0; pass < 2; ++pass)
        enclosure.blur(std::max(1L, std::lround(reachM / bake.cellM(enclosure))));
    return enclosure;
}

Field lamplightOf(const Bake &bake, const osm::Town &town)
{
    constexpr double reachM = 19;
    Field light(bake.map.sidePx / coarseFactor, 0);
    for (const osm::Lamp &lamp : town.lamps) {
        const Vec3 under = lamp.foot + atHeight(osm::directionOf(lamp.bearingDeg) * 2, 0);
        light.forEachNear(
            bake.toCell(light, under).xy(), reachM / bake.cellM(light),
            [](float &cell, float outward) { cell += (1 - outward) / (1 + 12 * outward); });
    }
    return light;
}

LightMap assemble(const Bake &bake, const Hills &hills, const Field &tops, const Field &enclosure,
                  const Field &lamplight)
{
    constexpr float underGroundM = 4; // below any water
    LightMap map = bake.map;
    const std::size_t rowLength = map.sidePx * 4;
    map.texels.resize(map.sidePx * rowLength * sizeof(qfloat16));
    auto *texels = reinterpret_cast<qfloat16 *>(map.texels.data());
    const float dropM = bake.cellM(tops) * bake.sunSlope;
    osm::parallelFor(map.sidePx, [&](std::size_t y) {
        const std::vector<float> groundM = hills.heights.enlargedRow(y, groundFactor);
        const std::vector<float> sunlight = hills.sunlight.enlargedRow(y, groundFactor);
        const std::vector<float> enclosed = enclosure.enlargedRow(y, coarseFactor);
        const std::vector<float> lamps = lamplight.enlargedRow(y, coarseFactor);
        std::vector<float> row(rowLength);
        // Houses are made a texel slimmer, or their stepped outlines would fringe their sunny
        // walls.
        const float *before = tops.row(std::max<int>(y - 1, 0));
        const float *after = tops.row(std::min<int>(y + 1, map.sidePx - 1));
        float shadowM = nothingM;
        for (int x = 0; x < map.sidePx; ++x) {
            const float topM =
                std::min({tops.row(y)[x], tops.row(y)[std::max(x - 1, 0)], before[x], after[x]});
            shadowM = std::max(shadowM, topM) - dropM;
            row[4 * x] = std::max(shadowM, groundM[x] - underGroundM);
            row[4 * x + 1] = 1 - enclosed[x];
            row[4 * x + 2] = std::min(lamps[x], 1.3F);
            row[4 * x + 3] = sunlight[x];
        }
        qFloatToFloat16(texels + y * rowLength, row.data(), rowLength);
    });
    return map;
}

} // namespace

LightMap bakeTownLight(const osm::Town &town, const TownMesh &mesh, const Vec3 &sunDirection)
{
    constexpr double marginM = 100;
    constexpr double texelM = 1.1;
    const double widthM = 2 * (town.radiusM + marginM);
    const Bake bake(town.terrain, sunDirection, widthM,
                    std::clamp(int(widthM / texelM / 64), 12, 32) * 64);
    const Hills hills = traceHills(bake, town.terrain);
    const Field tops = topsOf(bake, town, mesh);
    return assemble(bake, hills, tops, enclosureOf(bake, tops, hills.heights),
                    lamplightOf(bake, town));
}

LightMap bakeLandLight(const osm::Terrain &terrain, const Vec3 &sunDirection)
{
    const int sidePx = terrain.isFlat() ? 2 * groundFactor : 1024;
    const Bake bake(terrain, sunDirection, landWidthM, sidePx);
    const Field empty(sidePx / coarseFactor, 0);
    return assemble(bake, traceHills(bake, terrain), Field(sidePx, nothingM), empty, empty);
}

} // namespace scene
