#include "scene/light/light_map.h"

#include "osm/base/parallel.h"
#include "scene/light/bake.h"
#include "scene/light/stamps.h"

#include <QFloat16>

namespace scene {
namespace {

using osm::Grid;

constexpr int coarseFactor = 2; // for light that varies gently

constexpr double landWidthM = 28000;

void addTops(const Bake &bake, const osm::Cell &cell, bool hasLeaves, Grid &tops)
{
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes)
            addTop(bake, volume, tops);
    }
    for (const osm::Tree &tree : cell.trees) {
        if (!hasLeaves && !typeOf(tree.kind).isEvergreen)
            continue;
        const Vec3 foot = bake.toCell(tops, tree.foot);
        const double sparseness = tree.kind == osm::TreeKind::Palm ? 0.6 : 0.85;
        forEachNear(
            tops, foot.xy(), sparseness * tree.crownRadiusM / bake.cellM(tops),
            [&](float &top, float outward) {
                const double bulge = tree.kind == osm::TreeKind::Spruce ? 1 - std::sqrt(outward)
                                                                        : std::sqrt(1 - outward);
                top = std::max(
                    top, float(foot.z + osm::mix(tree.crownBaseM(), 0.95 * tree.heightM, bulge)));
            });
    }
}

/// The sun passes under a bridge, so its shade is stamped where it falls, and is not swept.
void addDeckShade(const Bake &bake, const osm::Cell &cell, Grid &shade)
{
    constexpr double clearM = 1.6; // under the deck, which must not shade itself
    constexpr double depthM = 3.5;
    for (const osm::Facet &facet : cell.facets) {
        const auto fallen = [&](std::size_t i) {
            const Vec3 &corner = facet.corners[i];
            const double dropM = std::max(corner.z - cell.terrain.heightAt(corner.xy()), 2.0);
            return bake.toCell(
                shade, atHeight(corner.xy()
                                    + bake.map.awayFromSun * std::min(dropM / bake.sunSlope, 200.0),
                                corner.z - std::max(clearM, dropM - depthM)));
        };
        for (std::size_t i = 2; facet.thicknessM > 0 && i < facet.corners.size(); ++i)
            raiseTo(shade, fallen(0), fallen(i - 1), fallen(i));
    }
}

/// How much of each texel is filled with houses and trees.
Grid enclosureOf(const Grid &tops, const Grid &ground)
{
    static_assert(coarseFactor == 2);
    static constexpr float fullHeightM = 12;
    Grid enclosure(tops.width() / coarseFactor, tops.width() / coarseFactor);
    osm::parallelFor(enclosure.width(), [&](std::size_t row) {
        const int y = int(row) * coarseFactor;
        const float *groundM = ground.row(y / groundFactor);
        const float *first = tops.row(y);
        const float *second = tops.row(y + 1);
        float *cells = enclosure.row(int(row));
        for (std::size_t x = 0, end = enclosure.width(); x < end; ++x) {
            const auto share = [floorM = groundM[x * coarseFactor / groundFactor]](float topM) {
                return std::clamp(topM - floorM, 0.0F, fullHeightM) / (4 * fullHeightM);
            };
            cells[x] = share(first[2 * x]) + share(first[2 * x + 1]) + share(second[2 * x])
                       + share(second[2 * x + 1]);
        }
    });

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

/// Turns the heights of what stands into those of its shadows.
void sweep(const Bake &bake, Grid &tops)
{
    const int side = tops.width();
    const auto dropM = float(bake.cellM(tops) * bake.sunSlope);
    std::vector<float> before(tops.row(0), tops.row(0) + side);
    for (int y = 0; y < side; ++y) {
        float *row = tops.row(y);
        const float *after = tops.row(std::min(y + 1, side - 1));
        float shadowM = nothingM;
        float lastM = row[0];
        for (int x = 0; x < side; ++x) {
            // Houses are made a texel slimmer, or their stepped outlines would fringe their sunny
            // walls.
            const float topM = std::min(std::min(row[x], lastM), std::min(before[x], after[x]));
            lastM = before[x] = row[x];
            row[x] = shadowM = std::max(shadowM, topM) - dropM;
        }
    }
}

LightMap assemble(const Bake &bake, const Grid &ground, const Grid &shadows, const Grid &enclosure,
                  const Grid &lamplight)
{
    constexpr float underGroundM = 4; // below any water
    return filled(bake.map, [&](int y, std::vector<float> &row) {
        const std::vector<float> groundM = enlargedRow(ground, y, groundFactor);
        const std::vector<float> enclosed = enlargedRow(enclosure, y, coarseFactor);
        const std::vector<float> lamps = enlargedRow(lamplight, y, coarseFactor);
        const float *shadowM = shadows.row(y);
        for (std::size_t x = 0; x < groundM.size(); ++x) {
            row[4 * x] = std::max(shadowM[x], groundM[x] - underGroundM);
            row[4 * x + 1] = 1 - enclosed[x];
            row[4 * x + 2] = std::min(lamps[x], 1.3F);
            row[4 * x + 3] = 0;
        }
    });
}

} // namespace

LightMap bakeTownLight(const Cells &cells, const osm::Terrain &ground, Vec2 center,
                       const Vec3 &sunDirection, bool hasLeaves)
{
    const Bake bake(ground, center, sunDirection, townLightWidthM,
                    cells.empty() ? 16 * groundFactor : townSidePx);
    const int side = bake.map.sidePx;
    Grid tops(side, side, nothingM);
    Grid heights;
    osm::sideBySide([&] { heights = groundOf(bake, ground, side / groundFactor); },
                    [&] {
                        for (const auto &cell : cells)
                            addTops(bake, *cell, hasLeaves, tops);
                    });
    Grid enclosure = enclosureOf(tops, heights);
    Grid lamplight(side / coarseFactor, side / coarseFactor, 0);
    osm::sideBySide(
        [&] {
            sweep(bake, tops);
            for (const auto &cell : cells)
                addDeckShade(bake, *cell, tops);
        },
        [&] {
            constexpr double enclosedWithinM = 3;
            for (int pass = 0; pass < 2; ++pass)
                enclosure.blur(std::max(1L, std::lround(enclosedWithinM / bake.cellM(enclosure))));
            for (const auto &cell : cells)
                addLamplight(bake, *cell, lamplight);
        });
    return assemble(bake, heights, tops, enclosure, lamplight);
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
