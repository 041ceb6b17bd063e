#include "tests/osm/land/sketch.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

using namespace osm;
using namespace testing;

class WaterTest : public QObject {
    Q_OBJECT

    static double waterM2(const Cell &town)
    {
        double sum = 0;
        for (const Water &water : town.waters)
            sum += area(water.outline);
        return sum;
    }

    static Cell caseTown(const QString &name)
    {
        return testing::buildCrop(testing::readClip({fixturePath("cases/" + name)}), 750, {});
    }

private slots:
    void aLakeWithoutItsIslandIsDrawn()
    {
        COMPARE_NEAR(waterM2(caseTown("lake-missing-island.osm")), 1132, 1);
    }

    void theSeaLiesSouthOfTheHouse()
    {
        const Cell town = caseTown("coast.osm");
        const Vec2 house = centroid(town.buildings.at(0).outline.at(0).outer);
        QCOMPARE(colorAt(town, house), "ground");
        QCOMPARE_GT(waterM2(town), 0);
        QCOMPARE_LT(centroid(town.waters.at(0).outline.outer).y, house.y);
    }

    void waterIsAHoleInTheGroundWithBanksAllRound()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 100), "leisure=park");
        sketch.area(Box::around({}, 50), "natural=water");
        sketch.area(Box::around({120, 0}, 10), "natural=water");
        const Cell town = sketch.build();
        QCOMPARE(colorAt(town, {}), "water");
        QCOMPARE(town.waters.at(0).levelM, -1.8);
        QCOMPARE(town.waters.at(1).levelM, -0.6);
        double bankM = 0;
        for (const Shore &shore : town.shores)
            bankM += distance(shore.from, shore.to);
        QCOMPARE(bankM, 480);
    }

    void overlapsCountOnceAndHaveNoBankBetweenThem()
    {
        Sketch sketch;
        sketch.area({{-100, -50}, {10, 50}}, "natural=water");
        sketch.area({{0, -10}, {40, 10}}, "natural=water");
        const Cell town = sketch.build();
        QCOMPARE(waterM2(town), 11'000 + 600);
        const auto isBetween = [](const Shore &shore) {
            return distanceToSegment({10, 0}, shore.from.xy(), shore.to.xy()) < 1;
        };
        QCOMPARE(std::ranges::count_if(town.shores, isBetween), 1);
        QCOMPARE(std::ranges::find_if(town.shores, isBetween)->kind, Shore::Kind::Fall);
    }

    void aCenterlineIsWaterOnlyWhereNoAreaIs()
    {
        Sketch sketch;
        sketch.area({{-300, -3}, {0, 3}}, "natural=water water=river");
        sketch.line({{-300, 0}, {300, 0}}, "waterway=river");
        const Cell town = sketch.build();
        QCOMPARE(colorAt(town, {-100, 4}), "ground");
        QCOMPARE(colorAt(town, {100, 4}), "water");
    }

    void streetsPiersAndHousesAreNotFlooded()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 50), "natural=water");
        sketch.line({{-100, 0}, {100, 0}}, "highway=residential");
        sketch.area({{0, 30}, {10, 60}}, "man_made=pier");
        sketch.area({{0, -30}, {10, -20}}, "building=yes");
        COMPARE_NEAR(waterM2(sketch.build()), 10'000 - 620 - 200 - 100, 0.01);
    }
};

TOWNTOUR_TEST(WaterTest)
#include "water_test.moc"
