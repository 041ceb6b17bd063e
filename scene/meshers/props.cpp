#include "scene/meshers/props.h"

#include "osm/base/random.h"
#include "scene/materials/roof_accent.h"
#include "scene/meshers/prop_meshes.h"

namespace scene {

namespace {

Placement placementOf(const osm::Tree &tree)
{
    osm::Random random(tree.seed);
    const double warmth = random.between(-1, 1);
    const Color tint{float(1 + 0.22 * warmth), 1, float(1 - 0.15 * warmth)};
    return {tree.isConifer ? Prop::Conifer : Prop::Broadleaf,
            tree.foot,
            {tree.crownRadiusM, tree.crownRadiusM, tree.heightM},
            random.between(0, 360),
            tint * random.between(0.72, 1.1),
            tree.isInWood ? float(random.between(0.01, 0.85)) : 0};
}

Placement placementOf(const osm::Block &block)
{
    constexpr double rankM = 0.6; // it goes when it is about a pixel
    const Color roof = Color::fromSrgb(block.roofColor);
    const bool isPitched = block.shape == osm::Block::Shape::Pitched;
    const Color lit = accented(roof, {isPitched ? 0.8 : 1, block.heightM, isPitched}, 1);
    return {
        std::array{Prop::FlatBlock, Prop::PitchedBlock, Prop::BallBlock}[std::size_t(block.shape)],
        atHeight(block.box.center, block.groundM + block.minHeightM),
        {block.box.halfWidthM, block.box.halfLengthM, block.heightM - block.minHeightM},
        -bearingDeg(block.box.axis),
        {Color::fromSrgb(block.wallColor).packed(), roof.packed(), lit.packed()},
        float(rankM / (std::sqrt(block.box.areaM2()) + block.heightM / 2))};
}

} // namespace

const std::vector<PropKind> &propKinds()
{
    static const std::vector<PropKind> kinds{
        {"broadleaf", {broadleafMesh(0), broadleafMesh(1), broadleafMesh(2)}},
        {"conifer", {coniferMesh(0), coniferMesh(1), coniferMesh(2)}},
        {"lamp", {lampMesh()}},
        {"pitched block", {blockMesh(true)}},
        {"flat block", {blockMesh(false)}},
        {"ball block", {ballMesh()}},
    };
    return kinds;
}

std::vector<Placement> placementsOf(const osm::Cell &cell)
{
    std::vector<Placement> placements;
    placements.reserve(cell.trees.size() + cell.lamps.size());
    for (const osm::Tree &tree : cell.trees)
        placements.push_back(placementOf(tree));
    for (const osm::Lamp &lamp : cell.lamps)
        placements.push_back(
            {.prop = Prop::Lamp, .position = lamp.foot, .turnDeg = -lamp.bearingDeg});
    return placements;
}

std::vector<Placement> placementsOf(const osm::Massing &massing)
{
    std::vector<Placement> placements;
    placements.reserve(massing.blocks.size());
    for (const osm::Block &block : massing.blocks)
        placements.push_back(placementOf(block));
    return placements;
}

} // namespace scene
