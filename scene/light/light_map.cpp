#include "scene/light/light_map.h"

#include "osm/base/parallel.h"
#include "scene/light/stamps.h"
#include "scene/meshers/mold_meshes.h"

#include <QFloat16>

namespace scene {
namespace {

using osm::Grid;
using Cells = std::vector<std::shared_ptr<const osm::Cell>>;

constexpr int coarseFactor = 2; // for light that varies gently
constexpr int groundFactor = 4;
constexpr float nothingM = -10000;
constexpr double landWidthM = 28000;

struct Bake {
    LightMap map;
    double sunSlope = 1;

    Bake(const osm::Terrain &terrain, Vec2 center, const Vec3 &sun, double widthM, int sidePx)
        : map{{},     osm::directionOf(bearingDeg(-sun.xy())),
              widthM, std::round(terrain.heightAt(center)),
              sidePx, {}},
          sunSlope(std::min(20.0, sun.z / length(sun.xy())))
    {
        const double stepM = groundFactor * widthM / sidePx;
        for (const Vec2 axis : {map.awayFromSun, leftOf(map.awayFromSun)})
            map.center = map.center + axis * (std::round(dot(center, axis) / stepM) * stepM);
    }

    double cellM(const Grid &field) const { return map.widthM / field.width(); }

    Vec3 toCell(const Grid &field, const Vec3 &point) const
    {
        const double middle = field.width() / 2.0 - 0.5;
        const Vec2 offset = point.xy() - map.center;
        return {dot(offset, map.awayFromSun) / cellM(field) + middle,
                cross(map.awayFromSun, offset) / cellM(field) + middle, point.z - map.datumM};
    }

    Vec2 toTown(const Grid &field, int column, int row) const
    {
        const double middle = field.width() / 2.0 - 0.5;
        return map.center
               + (map.awayFromSun * (column - middle) + leftOf(map.awayFromSun) * (row - middle))
                     * cellM(field);
    }
};

/// Calls `fill(y, row)` for each row of texels.
template <typename Fill>
LightMap filled(LightMap map, const Fill &fill)
{
    const std::size_t rowLength = std::size_t(map.sidePx) * 4;
    map.texels.resize(qsizetype(map.sidePx * rowLength * sizeof(qfloat16)));
    auto *texels = reinterpret_cast<qfloat16 *>(map.texels.data());
    osm::parallelFor(map.sidePx, [&](std::size_t y) {
        std::vector<float> row(rowLength);
        fill(int(y), row);
        qFloatToFloat16(texels + y * rowLength, row.data(), qsizetype(rowLength));
    });
    return map;
}

Grid groundOf(const Bake &bake, const osm::Terrain &terrain)
{
    const int side = bake.map.sidePx / groundFactor;
    Grid ground(side, side, 0);
    osm::parallelFor(terrain.isFlat() ? 0 : side, [&](std::size_t y) {
        for (int x = 0; x < side; ++x)
            ground.at(x, int(y)) =
                float(terrain.heightAt(bake.toTown(ground, x, int(y))) - bake.map.datumM);
    });
    return ground;
}

void addTops(const Bake &bake, const osm::Cell &cell, Grid &tops)
{
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes) {
            for (const osm::RoofSurface *roof : {&volume.roof.surface, &volume.roof.parapet}) {
                const auto corner = [&](std::size_t i) {
                    return bake.toCell(tops, roof->corners[roof->indices[i]].position
                                                 + Vec3{0, 0, volume.eavesM()});
                };
                for (std::size_t i = 0; i < roof->indices.size(); i += 3)
                    raiseTo(tops, corner(i), corner(i + 1), corner(i + 2));
            }
        }
    }
    for (const osm::Tree &tree : cell.trees) {
        const Vec3 foot = bake.toCell(tops, tree.foot);
        forEachNear(tops, foot.xy(), 0.85 * tree.crownRadiusM / bake.cellM(tops),
                    [&](float &top, float outward) {
                        const double bulge =
                            tree.isConifer ? 1 - std::sqrt(outward) : std::sqrt(1 - outward);
                        top = std::max(
                            top, float(foot.z + tree.heightM * osm::mix(crownBase, 0.95, bulge)));
                    });
    }
}

/// How much of the sky the houses and trees around a place hide.
Grid enclosureOf(const Bake &bake, const Grid &tops, const Grid &ground)
{
    constexpr float fullHeightM = 12;
    constexpr double reachM = 3;
    Grid enclosure(tops.width() / coarseFactor, tops.width() / coarseFactor, 0);
    for (int y = 0; y < tops.width(); ++y) {
        float *cells = enclosure.row(y / coarseFactor);
        const float *groundM = ground.row(y / groundFactor);
        for (int x = 0; x < tops.width(); ++x)
            cells[x / coarseFactor] +=
                std::clamp(tops.row(y)[x] - groundM[x / groundFactor], 0.0F, fullHeightM)
                / (fullHeightM * coarseFactor * coarseFactor);
    }
    for (int pass = 0; pass < 2; ++pass)
        enclosure.blur(std::max(1L, std::lround(reachM / bake.cellM(enclosure))));
    return enclosure;
}

void addLamplight(const Bake &bake, const osm::Cell &cell, Grid &light)
{
    constexpr double brightestM = 19;
    for (const osm::Prop &prop : cell.props) {
        const double reachM = prop.kind->lightM;
        if (reachM == 0)
            continue;
        const Vec3 under = prop.foot + atHeight(osm::directionOf(prop.bearingDeg) * 2, 0);
        const auto strength = float(reachM / brightestM);
        forEachNear(light, bake.toCell(light, under).xy(), reachM / bake.cellM(light),
                    [=](float &sum, float outward) {
                        sum += strength * (1 - outward) / (1 + 12 * outward);
                    });
    }
}

LightMap assemble(const Bake &bake, const Grid &ground, const Grid &tops, const Grid &enclosure,
                  const Grid &lamplight)
{
    constexpr float underGroundM = 4; // below any water
    const LightMap &map = bake.map;
    const float dropM = bake.cellM(tops) * bake.sunSlope;
    return filled(map, [&](int y, std::vector<float> &row) {
        const std::vector<float> groundM = enlargedRow(ground, y, groundFactor);
        const std::vector<float> enclosed = enlargedRow(enclosure, y, coarseFactor);
        const std::vector<float> lamps = enlargedRow(lamplight, y, coarseFactor);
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
        }
    });
}

} // namespace

LightMap bakeTownLight(const Cells &cells, const osm::Terrain &ground, Vec2 center,
                       const Vec3 &sunDirection)
{
    constexpr int sidePx = 1792;
    const Bake bake(ground, center, sunDirection, townLightWidthM,
                    cells.empty() ? 16 * groundFactor : sidePx);
    const int side = bake.map.sidePx;
    Grid tops(side, side, nothingM);
    Grid lamplight(side / coarseFactor, side / coarseFactor, 0);
    Grid heights;
    osm::sideBySide([&] { heights = groundOf(bake, ground); },
                    [&] {
                        for (const auto &cell : cells) {
                            addTops(bake, *cell, tops);
                            addLamplight(bake, *cell, lamplight);
                        }
                    });
    return assemble(bake, heights, tops, enclosureOf(bake, tops, heights), lamplight);
}

LightMap bakeLandLight(const osm::Terrain &land, const std::function<bool(osm::CellId)> &isMapped,
                       Vec2 center, const Vec3 &sunDirection)
{
    const Bake bake(land, center, sunDirection, landWidthM, land.isFlat() ? 128 : 640);
    const osm::CellId corner = osm::CellId::at(center - Vec2{landWidthM, landWidthM} * 0.75);
    const int side = int(1.5 * landWidthM) / corner.sizeM;
    Grid mapped(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            mapped.at(x, y) = isMapped({corner.sizeM, corner.column + x, corner.row + y});
    }
    mapped.blur(1);

    const Grid texels(bake.map.sidePx, 1);
    const double cellM = bake.cellM(texels);
    return filled(bake.map, [&](int y, std::vector<float> &row) {
        double shadowM = nothingM;
        for (int x = 0; x < texels.width(); ++x) {
            const Vec2 point = bake.toTown(texels, x, y);
            row[4 * std::size_t(x) + 1] =
                float(mapped.interpolate((point - corner.square().center()) / corner.sizeM));
            const double groundM = land.heightAt(point);
            row[4 * std::size_t(x)] = float(osm::smoothstep(12 + cellM / 2, 0, shadowM - groundM));
            shadowM = std::max(shadowM, groundM) - cellM * bake.sunSlope;
        }
    });
}

} // namespace scene
