#include "osm/generate/props/trees.h"

#include "osm/base/parallel.h"
#include "osm/base/random.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/tree_rules.h"
#include <utility>

namespace osm {
namespace {

constexpr double trunkClearanceM = 0.6;
constexpr double hectareM2 = 10'000;

/// A crown gives way to the house beside it.
void pruneToFit(Tree &tree, const FreeGround &ground)
{
    constexpr double smallestCrownM = 1.5;
    while (tree.crownRadiusM > smallestCrownM
           && ground.buildings.isNear(tree.foot.xy(), tree.crownRadiusM * 0.8)) {
        tree.crownRadiusM *= 0.8;
        tree.heightM *= 0.9;
    }
}

void plantMapped(Vec2 position, const Tags &tags, Random random, const FreeGround &ground,
                 std::vector<Tree> &trees)
{
    const std::optional<Vec2> place = ground.offTheRoad(position, trunkClearanceM);
    if (!place)
        return;
    Tree tree = grownTree(*place, random.between(8, 13), ground, random, readTreeHint(tags));
    if (const auto heightM = lengthTagM(tags, "height", 2, 45))
        tree.crownRadiusM *= *heightM / std::exchange(tree.heightM, *heightM);
    if (const auto crownM = lengthTagM(tags, "diameter_crown", 2, 30))
        tree.crownRadiusM = std::min(*crownM / 2, tree.heightM * 0.6);
    pruneToFit(tree, ground);
    trees.push_back(tree);
}

void plantRow(const LineFeature &row, const BoxIndex &singles, const FreeGround &ground,
              std::vector<Tree> &trees)
{
    constexpr double spacingM = 9;
    const double lengthM = length(row.points);
    const double stepM = lengthM / std::max(1.0, std::round(lengthM / spacingM));
    Random seeds(row.id.seed());
    double aheadM = 0;
    for (std::size_t i = 1; i < row.points.size() && stepM > 0; ++i) {
        const Vec2 along = row.points[i] - row.points[i - 1];
        for (; aheadM <= length(along) + 0.01; aheadM += stepM) {
            const Vec2 place = row.points[i - 1] + normalized(along) * aheadM;
            const Random random(seeds.next());
            if (singles.touching(Box::around(place, spacingM * 0.6)).empty())
                plantMapped(place, row.tags, random, ground, trees);
        }
        aheadM -= length(along);
    }
}

/// Plants the trees that nobody mapped.
class Scatterer {
public:
    Scatterer(const FreeGround &ground, const std::vector<Tree> &mapped)
        : m_ground(ground), m_land(ground.cell.land), m_mapped(indexOfTrees(mapped))
    {
        std::vector<Box> boxes;
        boxes.reserve(m_land.size());

        for (const LandArea &land : m_land) {
            boxes.push_back(land.layer == Layer::Bare ? Box() : boundsOf(land.outline.outer));
        }
        m_landIndex = BoxIndex(boxes);
    }

    /// One try in each cell of a grid that is fixed to the world.
    std::vector<Tree> treesOn(std::size_t landIndex) const
    {
        const LandArea &land = m_land[landIndex];
        std::vector<Tree> trees;
        if (land.treesPerHectare == 0)
            return trees;
        const double cellM = std::sqrt(hectareM2 / land.treesPerHectare);
        const Box bounds = boundsOf(land.outline.outer);
        const Region region({&land.outline}, bounds);
        const bool isWood = land.cover == Cover::Wood;
        const auto cellOf = [&](double at) { return std::int64_t(std::floor(at / cellM)); };
        for (std::int64_t row = cellOf(bounds.min.y); row <= cellOf(bounds.max.y); ++row) {
            for (auto column = cellOf(bounds.min.x); column <= cellOf(bounds.max.x); ++column) {
                Random random(row * 1'000'003 + column);
                const Vec2 place =
                    Vec2{column + random.between(0.1, 0.9), row + random.between(0.1, 0.9)} * cellM;
                if (!m_ground.cell.square.contains(place) || !bounds.contains(place)
                    || !region.contains(place) || topLandAt(place, landIndex) != landIndex
                    || !hasRoom(place, isWood ? 6 : 18))
                    continue;
                const double heightM = isWood                       ? random.between(12, 19)
                                       : land.cover == Cover::Scrub ? random.between(3, 6)
                                                                    : random.between(7, 14);
                trees.push_back(grownTree(place, heightM, m_ground, random, land.trees, isWood));
                pruneToFit(trees.back(), m_ground);
            }
        }
        return trees;
    }

    void plantGarden(const Building &house, std::vector<Tree> &trees) const
    {
        if (!hasGarden(house))
            return;
        Random seeds(house.id.seed());
        const Vec2 center = centroid(house.outline.front().outer);
        for (int attempt = 0; attempt < gardenTries; ++attempt) {
            Random random(seeds.next());
            const Vec2 direction = directionOf(random.between(0, 360));
            const Vec2 place = center + direction * random.between(10, 20);
            if (m_ground.buildings.isNear(place, 4.5) || !hasRoom(place, 15))
                continue;
            const Cover cover = m_land[topLandAt(place, 0)].cover;
            const double heightM = random.between(5, 10);
            if (cover == Cover::Ground || cover == Cover::Built)
                trees.push_back(grownTree(place, heightM, m_ground, random));
        }
    }

private:
    static constexpr int gardenTries = 3;

    static bool hasGarden(const Building &building)
    {
        const double footprintM2 = area(building.outline);
        return building.volumes.front().use == BuildingUse::House && footprintM2 > 50
               && footprintM2 < 350;
    }

    /// The last area that holds the point, or `lowest` if none after it does.
    std::size_t topLandAt(Vec2 point, std::size_t lowest) const
    {
        const std::vector<std::uint32_t> near = m_landIndex.touching({point, point});
        for (auto i = near.rbegin(); i != near.rend() && *i > lowest; ++i) {
            if (contains(m_land[*i].outline, point))
                return *i;
        }
        return lowest;
    }

    /// Where trees are mapped one by one, a gap between them is meant.
    bool hasRoom(Vec2 place, double fromMappedM) const
    {
        using enum Roadbed::Kind;
        return m_ground.isOpen(place, 2.5) && !m_ground.roadbed.nearest(place, 3.2, {Street, Track})
               && !m_ground.roadbed.nearest(place, 1, {Path})
               && m_mapped.touching(Box::around(place, fromMappedM)).empty();
    }

    const FreeGround &m_ground;
    const std::vector<LandArea> &m_land;
    BoxIndex m_mapped;
    BoxIndex m_landIndex;
};

} // namespace

BoxIndex indexOfTrees(const std::vector<Tree> &trees)
{
    std::vector<Vec2> feet;
    feet.reserve(trees.size());
    for (const Tree &tree : trees)
        feet.push_back(tree.foot.xy());
    return indexOfPoints(feet);
}

Tree grownTree(Vec2 place, double heightM, const FreeGround &ground, Random &random,
               const TreeHint &hint, bool isInWood)
{
    // Trees are planted, and seed themselves, in stands of one kind.
    const CellId stand = CellId::at(place, 90);
    Random standard(std::uint64_t(std::int64_t(stand.row) * 7'368'787 + stand.column));
    const Vec3 foot = ground.onGround(place);
    const TreeKind kind =
        chooseTree(hint, {ground.style, foot.z, isInWood}, random.chance(0.55) ? standard : random);
    const TreeType &type = typeOf(kind);
    // The crowns of a wood close over its floor.
    const double spread = random.between(0.88, 1.12) * (isInWood ? 1.3 : 1);
    heightM *= type.stature;
    return {foot, heightM, heightM * type.crownRadius * spread, kind, isInWood, random.next()};
}

std::vector<Tree> plantTrees(const Clip &clip, const FreeGround &ground)
{
    std::vector<Tree> trees;
    for (const PointFeature &point : clip.points) {
        if (point.tags["natural"] == "tree")
            plantMapped(point.position, point.tags, Random(point.id.seed()), ground, trees);
    }
    const BoxIndex singles = indexOfTrees(trees);
    for (const LineFeature &line : clip.lines) {
        if (line.tags["natural"] == "tree_row")
            plantRow(line, singles, ground, trees);
    }
    if (ground.cell.land.empty())
        return trees;

    const Scatterer scatterer(ground, trees);
    std::vector<std::vector<Tree>> scattered(ground.cell.land.size());
    parallelFor(scattered.size(), [&](std::size_t i) { scattered[i] = scatterer.treesOn(i); });
    for (const std::vector<Tree> &group : scattered)
        std::ranges::copy(group, std::back_inserter(trees));
    for (const Building &building : ground.cell.buildings)
        scatterer.plantGarden(building, trees);
    return trees;
}

} // namespace osm
