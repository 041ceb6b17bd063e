#include "osm/generate/props/trees.h"
#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class FurnitureTest : public QObject {
    Q_OBJECT

    static Sketch villageInAWood()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 3000), "landuse=forest");
        sketch.line({{-300, 0}, {300, 0}}, "highway=residential");
        sketch.area({{0, 10}, {40, 40}}, "building=yes");
        sketch.area({{-80, 20}, {-20, 70}}, "natural=water");
        sketch.area({{0, -80}, {60, -30}}, "leisure=pitch");
        return sketch;
    }

private slots:
    void aWoodKeepsOffRoadsHousesWaterAndPitches()
    {
        const Cell town = villageInAWood().build();
        QCOMPARE_GT(town.trees.size(), 1200);
        for (const Tree &tree : town.trees) {
            QCOMPARE(colorAt(town, tree.foot.xy()), "wood");
            QVERIFY(!contains(town.buildings.at(0).outline, tree.foot.xy()));
            QVERIFY(town.square.contains(tree.foot.xy()));
        }
    }

    void treesDoNotMoveWithTheCrop()
    {
        const auto innerFeet = [](double radiusM) {
            std::vector<Vec3> feet;
            for (const Tree &tree : villageInAWood().build(radiusM).trees) {
                if (length(tree.foot) < 100)
                    feet.push_back(tree.foot);
            }
            return feet;
        };
        QVERIFY(!innerFeet(150).empty());
        QVERIFY(innerFeet(150) == innerFeet(330));
    }

    void aMappedTreeKeepsItsTagsAndStepsOffTheStreet()
    {
        Sketch sketch;
        sketch.line({{-100, 0}, {100, 0}}, "highway=residential");
        sketch.point({0, 2.5}, "natural=tree height=20 diameter_crown=9 leaf_type=needleleaved");
        sketch.point({20, 0}, "natural=tree");
        const Cell town = sketch.build();
        QCOMPARE(town.trees.size(), 1);
        COMPARE_NEAR(town.trees[0].foot.y, 3.6, 0.02);
        QCOMPARE(town.trees[0].heightM, 20);
        QCOMPARE(town.trees[0].crownRadiusM, 4.5);
        QVERIFY(typeOf(town.trees[0].kind).isEvergreen);
    }

    void aRowHasATreeAtEachEnd()
    {
        Sketch sketch;
        sketch.line({{0, 0}, {40, 0}, {90, 0}}, "natural=tree_row");
        const Cell town = sketch.build();
        QCOMPARE(town.trees.size(), 11);
        COMPARE_NEAR(town.trees.back().foot.x, 90, 1e-6);
    }

    void lampsFaceTheStreetAndMappedOnesReplaceInferredOnes()
    {
        Sketch sketch;
        sketch.line({{-90, 0}, {90, 0}}, "highway=residential sidewalk=both");
        sketch.line({{-90, 100}, {90, 100}}, "highway=residential");
        QCOMPARE(propsOf(sketch.build(), "street_lamp").size(), 6);
        sketch.point({0, 5}, "highway=street_lamp");
        const Cell town = sketch.build();
        QCOMPARE(propsOf(town, "street_lamp").size(), 5);
        for (const Prop &lamp : town.props)
            COMPARE_NEAR(turnDeg(lamp.bearingDeg, lamp.foot.y > 0 ? 180 : 0), 0, 1e-6);
    }

    void aHedgeOpensForARoad()
    {
        Sketch sketch;
        sketch.line({{-100, 0}, {100, 0}}, "highway=residential");
        sketch.line({{0, -20}, {0, 10}, {0, 400}}, "barrier=hedge height=2");
        const Cell town = sketch.build();
        QCOMPARE(town.barriers.size(), 2);
        COMPARE_NEAR(length(town.barriers[0].line), 16.8, 1e-6);
        COMPARE_NEAR(length(town.barriers[1].line), 196.8, 1e-6);
        QCOMPARE(town.barriers[0].heightM, 2);
    }
};

TOWNTOUR_TEST(FurnitureTest)
#include "furniture_test.moc"
