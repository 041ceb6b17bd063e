#include "osm/generate/atlas/generate_massing.h"

#include "osm/geometry/region.h"
#include "osm/model/cell_id.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"

#include <map>

namespace osm {

namespace {

constexpr int canopySteps = 48;
constexpr std::size_t mostBlocks = 6000;

/// With the same footprint in all, and the looks of the largest.
Block huddleOf(const std::vector<Block> &blocks)
{
    Block huddle =
        std::ranges::max(blocks, {}, [](const Block &block) { return block.box.areaM2(); });
    double areaM2 = 0;
    Vec3 sum;
    for (const Block &block : blocks) {
        areaM2 += block.box.areaM2();
        sum = sum + atHeight(block.box.center, block.heightM) * block.box.areaM2();
    }
    const double growth = std::sqrt(areaM2 / huddle.box.areaM2());
    huddle.box = {mix(huddle.box.center, sum.xy() / areaM2, 0.5), huddle.box.axis,
                  huddle.box.halfLengthM * growth, huddle.box.halfWidthM * growth};
    huddle.heightM = float(sum.z / areaM2);
    return huddle;
}

std::vector<Block> huddled(const std::vector<Block> &blocks, int huddleM)
{
    std::vector<Block> kept;
    std::map<CellId, std::vector<Block>> huddles;
    for (const Block &block : blocks)
        (block.heightM > Block::skylineM ? kept : huddles[CellId::at(block.box.center, huddleM)])
            .push_back(block);
    for (const auto &[id, members] : huddles)
        kept.push_back(huddleOf(members));
    return kept;
}

bool isWood(const Tags &tags)
{
    const std::optional<AreaRule> rule = areaRule(tags);
    return rule && rule->cover == Cover::Wood;
}

Region regionOf(const Clip &clip, const Box &square)
{
    std::vector<const Polygon *> polygons;
    for (const AreaFeature &feature : clip.areas) {
        for (const Polygon &polygon : feature.polygons)
            polygons.push_back(&polygon);
    }
    return {polygons, square};
}

} // namespace

Massing generateMassing(const Box &square, std::vector<Block> blocks, const Terrain &terrain,
                        const ClipSupply &supply)
{
    if (blocks.size() > mostBlocks)
        blocks = huddled(blocks, int(square.size().x / std::sqrt(mostBlocks)));
    for (Block &block : blocks)
        block.groundM = float(terrain.roughHeightAt(block.box.center));
    Massing massing{square, std::move(blocks)};

    const Clip woods = supply({{square}, Theme::Land, isWood});
    if (woods.areas.empty())
        return massing;
    const Region wood = regionOf(woods, square);
    const Region water = regionOf(supply({{square}, Theme::Land, isWater}), square);
    massing.groundM = massing.isWood = Grid(canopySteps + 1, canopySteps + 1);
    for (int y = 0; y <= canopySteps; ++y) {
        for (int x = 0; x <= canopySteps; ++x) {
            const Vec2 point =
                square.min + Vec2{double(x), double(y)} * (square.size().x / canopySteps);
            massing.groundM.at(x, y) = float(terrain.roughHeightAt(point));
            massing.isWood.at(x, y) = wood.contains(point) && !water.contains(point);
        }
    }
    return massing;
}

} // namespace osm
