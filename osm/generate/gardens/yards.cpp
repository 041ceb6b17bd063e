#include "osm/generate/gardens/yards.h"

#include "osm/base/random.h"
#include "osm/generate/props/trees.h"
#include "osm/generate/roads/road_paint.h"

namespace osm {

namespace {

constexpr double cityDensity = 0.72;

/// A patch of grass around a place, as large as the blank ground allows, and square to its street.
void layYard(Vec2 place, Random &random, Furnishing &street)
{
    using enum Roadbed::Kind;
    constexpr std::array<Vec2, 5> halfSizesM{{{9, 9}, {9, 6}, {9, 3.5}, {4, 4}, {8, 1.4}}};
    constexpr double apronM = 1.4;
    const auto way = street.ground.roadbed.nearest(place, 28, {Street, Path});
    if (!way || street.ground.roadbed.nearest(place, 9, {Deck, Track}))
        return;
    const Vec2 axis = way->stretch->direction();
    const auto fits = [&](Vec2 halfM) {
        return holdsAllOver({place, axis, halfM.x + apronM, halfM.y + apronM / 2}, 1,
                            [&](Vec2 point) { return street.plan.at(point).isBlank(); });
    };
    const auto *halfM = std::ranges::find_if(halfSizesM, fits);
    if (halfM == halfSizesM.end())
        return;
    street.paint(place - axis * halfM->x, place + axis * halfM->x, 2 * halfM->y, Cover::Grass,
                 Layer::HighestArea);
    if (halfM->y > 3 && random.chance(0.3) && !street.isTaken(place))
        street.cell.trees.push_back(grownTree(place, random.between(6, 10), street.ground, random));
    for (int shrub = 0; shrub < 2; ++shrub) {
        const double size = random.between(0.8, 1.5);
        const Vec2 at = place + axis * (halfM->x * random.between(-0.8, 0.8))
                        + leftOf(axis) * ((halfM->y - 1) * random.between(-1, 1));
        street.place({&propKind("shrub"),
                      atHeight(at, 0),
                      random.between(0, 360),
                      {},
                      parts::white,
                      {},
                      {size, size, size}},
                     {});
    }
}

void lineWithTrees(const Road &road, const BoxIndex &otherTrees, Furnishing &street)
{
    constexpr double spacingM = 17;
    constexpr double fromHousesM = 4.5;
    const Stations line = stationsOf(road.points);
    const double lengthM = lengthOf(line);
    const int count = int(lengthM / spacingM);
    for (int i = 0; i < 2 * count; ++i) {
        const int slot = i / 2;
        const Bearings way = bearingsAt(line, lengthM * (slot + 0.5) / count, true);
        const Vec2 place = way.at((i % 2 == 0 ? 1 : -1) * (road.widthM / 2 + 3.8), 0).xy();
        if (street.cell.density.at(place) < cityDensity || !street.ground.isOpen(place, fromHousesM)
            || !otherTrees.touching(Box::around(place, 22)).empty()
            || !holdsAllOver({place, way.ahead.xy(), 1.2, 0.7}, 0.5, [&](Vec2 point) {
                   return street.plan.at(point).isBlank() && !street.isTaken(point);
               }))
            continue;
        Random random(road.id.seed() + std::uint64_t(i));
        street.paint(place - way.ahead.xy() * 1.2, place + way.ahead.xy() * 1.2, 1.6, Cover::Grass,
                     Layer::HighestArea);
        Tree tree = grownTree(place, random.between(6.5, 8.5), street.ground, random,
                              {.hasNeedles = false});
        tree.crownRadiusM = std::min(tree.crownRadiusM, fromHousesM - 1.5);
        street.cell.trees.push_back(tree);
    }
}

} // namespace

void greenTheCity(Furnishing &street)
{
    constexpr int gridM = 12;
    const BoxIndex otherTrees = indexOfTrees(street.cell.trees);
    for (const Road &road : street.cell.roads) {
        if (road.margins.hasSidewalk() && !road.isBridge && !road.isTunnel
            && road.roadClass <= RoadClass::Residential)
            lineWithTrees(road, otherTrees, street);
    }
    for (const CellId square : cellsTouching(street.cell.square.grown(gridM), gridM)) {
        const Vec2 place = square.square().center();
        Random random(std::uint64_t(std::int64_t(square.row) * 1'000'003 + square.column));
        if (street.plan.at(place).isBlank() && street.cell.density.at(place) >= cityDensity)
            layYard(place, random, street);
    }
}

} // namespace osm
