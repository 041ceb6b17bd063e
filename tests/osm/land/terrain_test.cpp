#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class TerrainTest : public QObject {
    Q_OBJECT

    static double slope(Vec2 p) { return 100 + 0.05 * p.x + 0.3 * p.y; }
    static double ridge(Vec2 p) { return 100 + 30 * std::exp(-p.x * p.x / 2000); }
    static double valley(Vec2 p) { return 200 - ridge(p); }

    static Sketch spanning(const QString &tags)
    {
        Sketch sketch;
        sketch.line({{-170, 0}, {-100, 0}}, "highway=primary");
        sketch.line({{-100, 0}, {100, 0}}, "highway=primary " + tags);
        sketch.line({{100, 0}, {170, 0}}, "highway=primary");
        return sketch;
    }

private slots:
    void untouchedLandKeepsItsHeights()
    {
        const Terrain even = Sketch().build(200, slope).terrain;
        const Terrain curved = Sketch().build(200, ridge).terrain;
        for (int step = -250; step < 250; step += 3) {
            const Vec2 point{double(step), step / 7.0};
            COMPARE_NEAR(even.heightAt(point), slope(point), 1e-4);
            COMPARE_NEAR(curved.heightAt(point), ridge(point), 0.6);
        }
    }

    void aRoadIsCutLevelIntoTheSlope_data()
    {
        QTest::addColumn<double>("bearing");
        for (const double bearing : {90.0, 71.0, 45.0})
            QTest::addRow("%g", bearing) << bearing;
    }

    void aRoadIsCutLevelIntoTheSlope()
    {
        QFETCH(double, bearing);
        const Vec2 along = directionOf(bearing);
        Sketch sketch;
        sketch.line({along * -300, along * 300}, "highway=primary");
        const Cell town = sketch.build(200, slope);
        for (int step = -150; step <= 150; step += 7) {
            const Vec2 center = along * step;
            COMPARE_NEAR(roadHeightM(town, 1, center), slope(center), 0.08);
            for (const double leftM : {-4, -2, 2, 4})
                COMPARE_NEAR(town.terrain.heightAt(center + leftOf(along) * leftM), slope(center),
                             0.2);
        }
        COMPARE_NEAR(town.terrain.heightAt(leftOf(along) * 40), slope(leftOf(along) * 40), 0.3);
    }

    void aRoadIsSmoothOverBumps()
    {
        Sketch sketch;
        sketch.line({{-150, 0}, {150, 0}}, "highway=primary");
        const auto bumps = [](Vec2 p) { return 2 * std::sin(p.x * std::numbers::pi / 25); };
        QCOMPARE_LT(steepestGradient(sketch.build(200, bumps)), 0.04);
    }

    void aBridgeSpansTheValley()
    {
        const Cell town = spanning("bridge=yes").build(200, valley);
        COMPARE_NEAR(roadHeightM(town, 2, {}), valley({100, 0}), 0.15);
        COMPARE_NEAR(town.terrain.heightAt({}), 70, 0.3);
        QCOMPARE_GE(town.piers.size(), 6);
        for (const Pier &pier : town.piers)
            QCOMPARE_LT(pier.footM, town.terrain.heightAt(pier.from));
    }

    void aTunnelLeavesTheRidgeAlone()
    {
        const auto tilted = [](Vec2 p) { return ridge(p) + 0.04 * p.x; };
        const Cell town = spanning("tunnel=yes").build(200, tilted);
        for (const double x : {-60, 0, 30})
            COMPARE_NEAR(town.terrain.heightAt({x, 0}), tilted({x, 0}), 0.3);
    }

    void aLakeIsLevelAndBelowItsShore()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 50), "natural=water");
        const Cell town = sketch.build(200, slope);
        for (const Shore &shore : town.shores) {
            QCOMPARE(shore.from.z, town.waters.at(0).levelM);
            COMPARE_NEAR(town.terrain.heightAt(shore.from.xy()) - shore.from.z, 1.8, 0.1);
        }
        COMPARE_NEAR(town.waters.at(0).levelM, slope({0, -50}), 3);
    }

    void theSeaIsAtTheDatum()
    {
        Sketch sketch;
        sketch.area({{-300, -300}, {300, 0}}, "natural=water water=sea");
        const Cell town = sketch.build(200, [](Vec2 p) { return p.y * 0.1 - 2; });
        QCOMPARE(town.waters.at(0).levelAt({0, -100}), 0);
        QCOMPARE_GT(town.terrain.heightAt({0, 1}), 1.5);
    }

    void aRiverNeverRunsUphill()
    {
        Sketch sketch;
        sketch.line({{-300, 0}, {0, 0}}, "waterway=river");
        sketch.line({{0, 0}, {300, 0}}, "waterway=river");
        sketch.area({{-50, -12}, {80, 12}}, "natural=water water=river");
        const auto bumpy = [](Vec2 p) { return 100 - 0.05 * p.x + 3 * std::cos(p.x / 20); };
        const Cell town = sketch.build(200, bumpy);
        double previousM = Box::infinity;
        for (int x = -171; x < 170; x += 5) {
            const Vec2 point{double(x), 1};
            const auto water = std::ranges::find_if(
                town.waters, [&](const Water &one) { return contains(one.outline, point); });
            QVERIFY(water != town.waters.end());
            QCOMPARE_LE(water->levelAt(point), previousM + 1e-9);
            previousM = water->levelAt(point);
            COMPARE_NEAR(previousM, bumpy(point) - 3.8, 2.3);
        }
    }

    void treesAndLampsStandOnTheGradedGround()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 100), "natural=wood");
        sketch.line({{-300, 0}, {300, 0}}, "highway=primary sidewalk=both");
        const Cell town = sketch.build(200, slope);
        QVERIFY(!town.trees.empty() && !town.props.empty());
        for (const Tree &tree : town.trees)
            QCOMPARE(tree.foot.z, town.terrain.heightAt(tree.foot.xy()));
        for (const Prop &lamp : town.props)
            QCOMPARE(lamp.foot.z, town.terrain.heightAt(lamp.foot.xy()));
    }
};

TOWNTOUR_TEST(TerrainTest)
#include "terrain_test.moc"
