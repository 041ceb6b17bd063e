#include "osm/base/parallel.h"
#include "osm/base/random.h"
#include "osm/generate/atlas/store_atlas.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <set>

using namespace osm;

namespace {

class RollingLand : public Elevation {
public:
    double heightAt(Vec2 p) const override
    {
        return 300 + 0.08 * p.x + 25 * std::sin(p.y / 170) + 9 * std::sin(p.x / 60 + p.y / 90);
    }
};

/// Streets, bridges, a river, woods and houses, thrown over the four cells around the origin.
QString tangledTown(int seed)
{
    Random random(seed);
    const auto anywhere = [&] {
        return Vec2{random.between(-600, 600), random.between(-600, 600)};
    };
    testing::OsmDocument town;
    town.box(Box::around({}, 9000), {{"landuse", "meadow"}});
    town.ring(disc(anywhere() / 4, 260, 9).outer, {{"landuse", "forest"}});
    town.line({{700, 310}, {100, 250}, {-100, 330}, {-700, 280}}, {{"waterway", "river"}});
    town.line({{-200, -300}, {-70, -280}}, {{"highway", "primary"}});
    town.line({{-70, -280}, {90, -270}},
              {{"highway", "primary"}, {"bridge", "yes"}, {"layer", "1"}});
    town.line({{90, -270}, {250, -300}}, {{"highway", "primary"}});
    for (int i = 0; i < 8; ++i)
        town.line({anywhere(), anywhere(), anywhere()},
                  {{"highway", i % 2 ? "residential" : "secondary"}});
    for (int i = 0; i < 200; ++i) {
        const Vec2 onBorder{random.between(-6, 6), 30.0 * i - 600};
        town.box(Box::around(i < 40 ? onBorder : anywhere(), random.between(4, 9)),
                 {{"building", "yes"}});
    }
    return town.save(QString("tangle-%1.osm").arg(seed));
}

/// All that decides how a cell looks, as numbers.
std::vector<double> looksOf(const Cell &cell)
{
    std::vector<double> looks;
    const auto add = [&](const Vec3 &point) {
        looks.insert(looks.end(), {point.x, point.y, point.z});
    };
    for (const Building &building : cell.buildings) {
        for (const Volume &volume : building.volumes) {
            add(atHeight(building.middle(), volume.topM()));
            add({double(volume.wallColor), double(volume.roof.color), double(volume.roof.shape)});
        }
    }
    for (const Tree &tree : cell.trees)
        add(tree.foot + Vec3{0, 0, tree.heightM});
    for (const Prop &prop : cell.props)
        add(prop.foot);
    for (const Facet &facet : cell.facets)
        std::ranges::for_each(facet.corners, add);
    for (const Shore &shore : cell.shores)
        add(shore.from);
    for (int i = 0; i <= 50; ++i)
        looks.push_back(cell.terrain.heightAt(mix(cell.square.min, cell.square.max, i / 50.0)));
    return looks;
}

/// Of the highest raised facet there; nothing if there is none.
std::optional<double> deckHeightM(const Cell &cell, Vec2 point)
{
    for (const Facet &facet : cell.facets) {
        for (const Vec3 &corner : facet.corners) {
            if (facet.isRaised && distance(corner.xy(), point) < 1e-3)
                return corner.z;
        }
    }
    return std::nullopt;
}

} // namespace

class CellsTest : public QObject {
    Q_OBJECT

    static void addLands()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("%s, seed %d", seed % 2 ? "hills" : "flat", seed) << seed;
    }

    static std::shared_ptr<const Town> fetchTown(Vec2 center, double radiusM)
    {
        QFETCH(int, seed);
        const LatLon place = Projection(testing::OsmDocument::defaultCenter).toLatLon(center);
        return testing::openTown(std::make_shared<Store>(ReadRequest{tangledTown(seed), place}),
                                 place, radiusM,
                                 seed % 2 ? std::make_shared<RollingLand>() : nullptr);
    }

    const std::vector<CellId> m_four = cellsTouching(Box::around({}, 10));

private slots:
    void aCellIsTheSameFromAnyCropAndInAnyOrder_data() { addLands(); }
    void aCellIsTheSameFromAnyCropAndInAnyOrder()
    {
        QFETCH(int, seed);
        const auto first = fetchTown({}, 100);
        Random random(seed);
        for (int round = 0; round < 2; ++round) {
            const auto other = fetchTown({random.between(-3000, 3000), random.between(-900, 900)},
                                         random.between(100, 600));
            std::vector<CellId> ids = m_four;
            std::rotate(ids.begin(), ids.begin() + int(random.between(0, 4)), ids.end());
            parallelFor(ids.size(), [&](std::size_t i) { other->atlas->cell(ids[i]); });
            for (const CellId id : m_four) {
                const std::vector<double> looks = looksOf(*first->atlas->cell(id));
                QCOMPARE_GT(looks.size(), 500U);
                QVERIFY(looksOf(*other->atlas->cell(id)) == looks);
            }
        }
    }

    void eachHouseStandsInOneCell_data() { addLands(); }
    void eachHouseStandsInOneCell()
    {
        std::multiset<OsmId> ids;
        for (const Building &building :
             testing::gathered(*fetchTown({}, 100)->atlas, cellsTouching(Box::around({}, 700)))
                 .buildings)
            ids.insert(building.id);
        QCOMPARE(ids.size(), 200U);
        QVERIFY(std::ranges::adjacent_find(ids) == ids.end());
    }

    void groundBridgesAndRiversMeetAtABorder_data() { addLands(); }
    void groundBridgesAndRiversMeetAtABorder()
    {
        const auto town = fetchTown({}, 100);
        int decks = 0;
        int shores = 0;
        for (const int row : {-1, 0}) {
            const auto west = town->atlas->cell({cellSizeM, -1, row});
            const auto east = town->atlas->cell({cellSizeM, 0, row});
            for (int step = 0; step <= 250; ++step) {
                const Vec2 point{0, east->square.min.y + 2 * step};
                COMPARE_NEAR(west->terrain.heightAt(point), east->terrain.heightAt(point), 0.02);
            }
            for (const Facet &facet : west->facets) {
                for (const Vec3 &corner : facet.corners) {
                    if (!facet.isRaised || std::abs(corner.x) > 1e-6)
                        continue;
                    COMPARE_NEAR(deckHeightM(*east, corner.xy()).value_or(-1), corner.z, 0.02);
                    ++decks;
                }
            }
            for (const Shore &shore : west->shores) {
                const auto goesOn = [&](const Shore &other) {
                    return distance(other.from, shore.to) < 0.02;
                };
                if (std::abs(shore.to.x) < 1e-6) {
                    QVERIFY(std::ranges::any_of(east->shores, goesOn));
                    ++shores;
                }
            }
        }
        QCOMPARE_GT(decks, 0);
        QCOMPARE_GT(shores, 0);
    }

    void anAreaThatSurroundsEverythingIsThere()
    {
        testing::OsmDocument document;
        document.box(Box::around({}, 20'000), {{"landuse", "forest"}});
        document.box(Box::around({}, 5), {{"building", "yes"}});
        const auto town = testing::openTown(document.save("forest.osm"),
                                            testing::OsmDocument::defaultCenter, 100);
        COMPARE_NEAR(town->atlas->cell({cellSizeM, 9, 9})->trees.size(),
                     town->atlas->cell({})->trees.size(), 40);
        QCOMPARE_GT(town->atlas->cell({})->trees.size(), 1000U);
        QCOMPARE(std::ranges::min(town->atlas->massing({horizonSizeM, 1, 1}).isWood.cells()), 1);
    }

    void onlyTheLatestCellsStayAlive()
    {
        const auto town = testing::openTown(testing::gridTown(2).save("two.osm"), {}, 100);
        for (int column = 0; column < 100; ++column)
            town->atlas->cell({cellSizeM, column, 0});
        QCOMPARE(town->atlas->liveCellCount(), StoreAtlas::keptCells);
    }
};

TOWNTOUR_TEST(CellsTest)
#include "cells_test.moc"
