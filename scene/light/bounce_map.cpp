#include "scene/light/bounce_map.h"

#include "scene/light/bake.h"
#include "scene/light/stamps.h"

namespace scene {
namespace {

struct Town {
    osm::Grid tops;
    osm::Grid shadows; ///< the height below which the sun is hidden
    osm::Grid reds;
    osm::Grid blues;
};

Town townOf(const Bake &bake, const Cells &cells, int side)
{
    Town town{{side, side, nothingM}, {side, side}, {side, side, 0.5}, {side, side, 0.4F}};
    for (const auto &cell : cells) {
        for (const osm::Building &building : cell->buildings) {
            for (const osm::Volume &volume : building.volumes) {
                addTop(bake, volume, town.tops);
                const Color color = Color::fromSrgb(volume.wallColor) * 0.8; // windows are dark
                for (const osm::Wall &wall : volume.walls) {
                    const int count = 1 + int(wall.lengthM() / 4);
                    for (int i = 0; i < count && !wall.isHidden; ++i) {
                        const Vec2 inside =
                            mix(wall.from, wall.to, (i + 0.5) / count) - wall.outward() * 2;
                        const Vec2 at = bake.toCell(town.tops, atHeight(inside, 0)).xy();
                        forEachNear(town.reds, at, 1.5,
                                    [&](float &red, float) { red = color.red; });
                        forEachNear(town.blues, at, 1.5,
                                    [&](float &blue, float) { blue = color.blue; });
                    }
                }
            }
        }
    }
    const auto dropM = float(bake.cellM(town.tops) * bake.sunSlope);
    for (int y = 0; y < side; ++y) {
        float shadowM = nothingM;
        for (int x = 0; x < side; ++x) {
            town.shadows.at(x, y) = shadowM;
            shadowM = std::max(shadowM, town.tops.at(x, y)) - dropM;
        }
    }
    return town;
}

/// A way to look from one row of texels.
struct Gaze {
    int right = 0;
    int up = 0;
    int row = 0;
    float stepM = 0;
};

/// Finds the wall that stands highest in one direction, and adds it to each texel by how much of
/// the sky it hides.
void gather(const Town &town, const Daylight &light, const std::vector<float> &groundM,
            const Gaze &gaze, std::vector<float> &texels)
{
    const int side = town.tops.width();
    std::vector<float> slopes(side);
    std::vector<int> reaches(side);
    for (const int reach : {1, 2, 3, 4, 6, 8, 11, 15, 20}) {
        const int y = gaze.row + gaze.up * reach;
        if (y < 0 || y >= side)
            break;
        const float *tops = town.tops.row(y);
        const int shift = gaze.right * reach;
        const float perM = 1 / (gaze.stepM * (float(reach) - 0.3F));
        for (int x = std::max(0, -shift), end = std::min(side, side - shift); x < end; ++x) {
            const float slope = (tops[x + shift] - groundM[x]) * perM;
            reaches[x] = slope > slopes[x] ? reach : reaches[x];
            slopes[x] = std::max(slope, slopes[x]);
        }
    }
    // Rows run away from the sun, so the walls that lie along them face it.
    const Color sun = light.key
                      * (std::max(0, gaze.right) / std::hypot(gaze.right, gaze.up)
                         * length(light.keyDirection.xy()));
    const Color shade = (light.skyLight + light.groundLight) * 0.45;
    for (int x = 0; x < side; ++x) {
        if (reaches[x] == 0)
            continue;
        const int wall = (gaze.row + gaze.up * reaches[x]) * side + x + gaze.right * reaches[x];
        const int before = wall - (gaze.up * side + gaze.right) * std::min(reaches[x], 2);
        const float heightM = town.tops[wall] - groundM[x];
        const float sunlit =
            std::clamp((town.tops[wall] - town.shadows[before]) / heightM, 0.0F, 1.0F);
        const float hidden = slopes[x] * slopes[x] / (1 + slopes[x] * slopes[x]);
        float *texel = &texels[4 * std::size_t(x)];
        texel[0] += hidden * town.reds[wall] * (sun.red * sunlit + shade.red);
        texel[1] += hidden * town.blues[wall] * (sun.blue * sunlit + shade.blue);
        texel[2] += hidden;
        texel[3] += hidden * heightM;
    }
}

} // namespace

LightMap bakeBounce(const Cells &cells, const osm::Terrain &ground, Vec2 center,
                    const Daylight &light)
{
    const Bake bake(ground, center, light.keyDirection, townLightWidthM, townSidePx);
    LightMap map = bake.map;
    map.sidePx = cells.empty() ? 16 : townSidePx / 2;
    const Town town = townOf(bake, cells, map.sidePx);
    const osm::Grid heights = groundOf(bake, ground, map.sidePx / 2);
    return filled(map, [&](int y, std::vector<float> &row) {
        const std::vector<float> groundM = enlargedRow(heights, y, 2);
        for (const auto &[right, up] :
             {std::pair{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
            gather(town, light, groundM,
                   {right, up, y, float(bake.cellM(town.tops) * std::hypot(right, up))}, row);
        for (std::size_t texel = 0; texel < row.size(); texel += 4) {
            const float hidden = row[texel + 2];
            for (const std::size_t channel : {0, 1, 3})
                row[texel + channel] /= std::max(hidden, 1e-3F);
            row[texel + 2] = 1 - hidden / 8;
        }
    });
}

} // namespace scene
