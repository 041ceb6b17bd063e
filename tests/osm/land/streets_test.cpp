#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class StreetsTest : public QObject {
    Q_OBJECT

    static Sketch crossroads()
    {
        Sketch sketch;
        sketch.line({{-300, 0}, {-50, 0}, {0, 0}, {300, 0}},
                    "highway=primary width=8 sidewalk=both");
        sketch.line({{0, -300}, {0, 0}, {0, 300}}, "highway=primary width=8 sidewalk=both");
        return sketch;
    }

    static double distanceToCurbM(const Cell &town, Vec2 point)
    {
        double nearestM = Box::infinity;
        for (const Curb &curb : town.curbs)
            nearestM = std::min(nearestM,
                                distanceToSegment(point, curb.foot.from.xy(), curb.foot.to.xy()));
        return nearestM;
    }

private slots:
    void theTunnelOfACarParkIsARoadButIsNotDrawn()
    {
        Sketch sketch;
        sketch.line({{-50, 0}, {50, 0}}, "highway=service tunnel=yes");
        const Cell town = sketch.build();
        QVERIFY(town.roads.at(0).isTunnel);
        QCOMPARE(town.facets.size(), 0);
    }

    void aStreetHasSidewalksBehindItsCurbs()
    {
        const Cell town = crossroads().build();
        QCOMPARE(colorAt(town, {80, 3.9}), "asphalt");
        QCOMPARE(colorAt(town, {80, 4.1}), "paving");
        QCOMPARE(colorAt(town, {80, 7}), "ground");
        COMPARE_NEAR(distanceToCurbM(town, {80, 0}), 4, 1e-6);
    }

    void curbsRoundTheCornersAndStayOutOfTheJunction()
    {
        const Cell town = crossroads().build();
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
            QCOMPARE(colorAt(town, corner * 4.8), "asphalt");
            QCOMPARE(colorAt(town, corner * 5.5), "paving");
            COMPARE_NEAR(distanceToCurbM(town, corner * 5.125), 0, 0.01);
        }
        QCOMPARE_GT(distanceToCurbM(town, {}), 7);
    }

    void laneLinesStopBeforeTheJunction()
    {
        int dashes = 0;
        for (const Facet &facet : crossroads().build().facets) {
            if (facet.cover != Cover::Marking)
                continue;
            ++dashes;
            for (const Vec3 &corner : facet.corners)
                QCOMPARE_GT(length(corner.xy()), 6.5);
        }
        COMPARE_NEAR(dashes, 4 * 24, 2);
    }

    void onlyAMarkedCrossingGetsAZebra()
    {
        for (const auto &[tags, stripes] :
             {std::pair{"highway=crossing", 8}, {"highway=crossing crossing=unmarked", 0}}) {
            Sketch sketch = crossroads();
            sketch.point({-50, 0}, tags);
            const auto isStripe = [](const Facet &facet) {
                return facet.cover == Cover::Marking && std::abs(facet.corners[0].x + 50) < 1.8
                       && facet.corners[0].x == facet.corners[1].x;
            };
            QCOMPARE(std::ranges::count_if(sketch.build().facets, isStripe), stripes);
        }
    }

    void aStreetWidensBetweenTwoRowsOfHousesUnlessItsWidthIsTagged()
    {
        for (const auto &[tags, widthM] :
             {std::pair{"highway=residential", 9.0}, {"highway=residential width=6", 6.0}}) {
            Sketch sketch;
            sketch.line({{-50, 0}, {50, 0}}, tags);
            sketch.area({{-50, 8}, {50, 20}}, "building=yes");
            sketch.area({{-50, -20}, {50, -8}}, "building=yes");
            COMPARE_NEAR(sketch.build().roads.at(0).widthM, widthM, 1e-9);
        }
    }

    void aSharpBendHasNoGap()
    {
        Sketch sketch;
        sketch.line({{-50, 0}, {0, 0}}, "highway=residential");
        sketch.line({{0, 0}, {-30, 30}, {30, 60}}, "highway=residential");
        const Cell town = sketch.build();
        for (int bearing = 1; bearing < 360; bearing += 10) {
            QCOMPARE(colorAt(town, directionOf(bearing) * 2.8), "asphalt");
            QCOMPARE(colorAt(town, Vec2{-30, 30} + directionOf(bearing) * 2), "asphalt");
        }
    }

    void aWideStreetTapersIntoANarrowOne()
    {
        Sketch sketch;
        sketch.line({{-100, 0}, {0, 0}}, "highway=residential width=12");
        sketch.line({{0, 0}, {100, 0}}, "highway=residential width=6");
        const Cell town = sketch.build();
        QCOMPARE(colorAt(town, {-1, 4}), "ground");
        QCOMPARE(colorAt(town, {-50, 5.9}), "asphalt");
    }

    void housesNarrowAStreetAndGiveItSidewalks()
    {
        Sketch sketch;
        sketch.line({{-50, 0}, {50, 0}}, "highway=residential");
        sketch.line({{-50, 100}, {50, 100}}, "highway=residential");
        sketch.area({{-50, 3}, {50, 15}}, "building=yes");
        const Cell town = sketch.build();
        COMPARE_NEAR(town.roads[0].widthM, 4.2, 1e-9);
        QCOMPARE(colorAt(town, {0, 2.5}), "paving");
        QCOMPARE(town.roads[1].widthM, 6);
        QVERIFY(!town.roads[1].margins.hasSidewalk());
    }

    void dividedStreetsCrossOnOneSurfaceButARoundaboutKeepsItsIsland()
    {
        const Polyline loop{{-6, -6}, {6, -6}, {6, 6}, {-6, 6}, {-6, -6}};
        for (const auto &[tags, color] :
             {std::pair{"oneway=yes", "asphalt"}, {"junction=roundabout", "ground"}}) {
            Sketch sketch;
            sketch.line(loop, QString("highway=primary ") + tags);
            for (int i = 0; i < 4; ++i)
                sketch.line({loop[i], loop[i] * 10}, "highway=primary");
            QCOMPARE(colorAt(sketch.build(), {0.1, 0.2}), color);
        }
    }

    void smallerCoversShowOnLargerOnesHoweverDeepTheyNest()
    {
        Sketch sketch;
        for (int depth = 9; depth >= 1; --depth)
            sketch.area(Box::around({}, 10 * depth), depth % 2 ? "natural=sand" : "landuse=grass");
        sketch.area(Box::around({}, 4), "landuse=residential");
        const Cell town = sketch.build();
        for (int depth = 9; depth >= 1; --depth)
            QCOMPARE(colorAt(town, {10.0 * depth - 8, 1}), depth % 2 ? "sand" : "grass");
    }

    void coversThatCrossDoNotFlicker()
    {
        Sketch sketch;
        sketch.area({{-100, -5}, {30, 5}}, "natural=sand");
        sketch.area({{-5, -20}, {5, 90}}, "landuse=grass");
        QCOMPARE(colorAt(sketch.build(), {}), "grass");
    }
};

TOWNTOUR_TEST(StreetsTest)
#include "streets_test.moc"
