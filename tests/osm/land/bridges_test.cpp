#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class BridgesTest : public QObject {
    Q_OBJECT

    /// Ways 1 to 3 run from west to east, with a bridge in the middle.
    static Sketch bridge(const QString &tags = "highway=secondary sidewalk=both")
    {
        Sketch sketch;
        sketch.line({{-190, 0}, {-30, 0}}, tags);
        sketch.line({{-30, 0}, {30, 0}}, tags + " bridge=yes layer=1");
        sketch.line({{30, 0}, {60, 0}, {190, 0}}, tags);
        return sketch;
    }

private slots:
    void anOverpassClearsTheStreetOnGentleRamps()
    {
        Sketch sketch = bridge();
        sketch.line({{0, -100}, {0, 100}}, "highway=residential");
        const Cell town = sketch.build();
        const auto deck = std::ranges::find_if(
            town.decks, [](const Deck &piece) { return piece.from.x <= 0 && piece.to.x >= 0; });
        QVERIFY(deck != town.decks.end());
        COMPARE_NEAR(roadHeightM(town, 2, {}) - deck->thicknessM, 5.1, 0.1);
        QCOMPARE(roadHeightM(town, 4, {}), 0);
        QCOMPARE(roadHeightM(town, 1, {-150, 0}), 0);
        QCOMPARE(roadHeightM(town, 1, {-30, 0}), roadHeightM(town, 2, {-30, 0}));
        COMPARE_NEAR(steepestGradient(town), 0.07, 0.001);
    }

    void aRampDoesNotLiftTheStreetThatPassesUnder()
    {
        Sketch sketch = bridge();
        sketch.line({{60, 0}, {40, 15}, {20, 15}, {20, -100}}, "highway=residential");
        const Cell town = sketch.build();
        QCOMPARE(roadHeightM(town, 4, {20, 0}), 0);
        QCOMPARE_GE(roadHeightM(town, 2, {20, 0}), 5.9);
        QCOMPARE_LT(steepestGradient(town), 0.19);
    }

    void aHigherLayerPassesOverALowerBridge()
    {
        Sketch sketch = bridge();
        sketch.line({{0, -100}, {0, 100}}, "highway=residential");
        sketch.line({{15, -100}, {15, 100}}, "highway=motorway bridge=yes layer=2");
        const Cell town = sketch.build();
        QCOMPARE_GE(roadHeightM(town, 5, {15, 0}) - roadHeightM(town, 2, {15, 0}), 5.9);
    }

    void aRiverBridgeStaysLevelOverItsTowpath()
    {
        Sketch sketch = bridge();
        sketch.area({{-20, -300}, {20, 300}}, "natural=water water=river");
        sketch.line({{25, -100}, {25, 100}}, "highway=footway");
        const Cell town = sketch.build();
        QCOMPARE(steepestGradient(town), 0);
        QCOMPARE(town.waters.size(), 1);
        QCOMPARE(colorAt(town, {0, 2}), "asphalt");
        QCOMPARE(town.piers.size(), 2);
    }

    void aSidewalkMappedAsABridgeSharesTheDeckAndItsRailing()
    {
        Sketch sketch = bridge();
        sketch.line({{-30, 9}, {30, 9}}, "highway=footway bridge=yes layer=1");
        const Cell town = sketch.build();
        QCOMPARE(town.railings.size(), 2);
        QCOMPARE(colorAt(town, {0, 7.2}), "paving");
    }

    void aFootbridgeDoesNotLiftTheStreetThatItLeadsTo()
    {
        Sketch sketch = bridge("highway=footway");
        sketch.line({{0, -100}, {0, 100}}, "highway=primary");
        sketch.line({{60, -100}, {60, 0}, {60, 100}}, "highway=residential");
        const Cell town = sketch.build();
        QCOMPARE_GE(roadHeightM(town, 2, {}), 5.45);
        QCOMPARE(roadHeightM(town, 5, {60, 0}), 0);
    }

    void noPierStandsOnAStreet()
    {
        Sketch sketch;
        sketch.line({{-140, 0}, {140, 0}}, "railway=rail bridge=viaduct layer=1");
        sketch.line({{7, -100}, {7, 100}}, "highway=primary");
        const Cell town = sketch.build();
        QCOMPARE(town.piers.size(), 19);
        for (const Pier &pier : town.piers)
            QCOMPARE_GT(std::abs(pier.from.x - 7), 4 + pier.thicknessM / 2);
    }
};

TOWNTOUR_TEST(BridgesTest)
#include "bridges_test.moc"
