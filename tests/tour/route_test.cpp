#include "tests/support/test.h"
#include "tests/tour/offenses.h"
#include "tests/tour/stage.h"

#include <QRegularExpression>

class RouteTest : public QObject {
    Q_OBJECT

    using Kind = tour::RouteRequest::Kind;
    using Tags = testing::OsmDocument::TagList;
    using Ways = QList<qint64>;

    static Tags named(const QString &name, Tags tags = {})
    {
        tags.insert({{"highway", tags.value("highway", "residential")}, {"name", name}});
        return tags;
    }

    /// Way 1 and then way 2 or 3 make a route of 1,200 m between houses; 2 and 3 mirror each other.
    static testing::OsmDocument fork(const Tags &north = {})
    {
        testing::OsmDocument town;
        town.line({{-600, 0}, {0, 0}}, named("Stem", {{"oneway", "yes"}}));
        town.line({{0, 0}, {480, 360}}, named("North", north));
        town.line({{0, 0}, {480, -360}}, named("South"));
        const auto lineWithHouses = [&](osm::Vec2 end) {
            const osm::Vec2 left = leftOf(normalized(end));
            for (const double side : {-1, 1}) {
                town.ring({end * 0.1 + left * side * 8, end + left * side * 8,
                           end + left * side * 16, end * 0.1 + left * side * 16},
                          {{"building", "yes"}});
            }
        };
        for (const osm::Vec2 end : {osm::Vec2{-600, 0}, {480, 360}, {480, -360}})
            lineWithHouses(end);
        return town;
    }

private slots:
    void theScenicRouteNeverRepeatsItself()
    {
        const testing::Stage stage(testing::gridTown(8));
        const tour::Route route = stage.plan();
        COMPARE_NEAR(route.lengthM, 1500, 500);
        QCOMPARE(testing::repeatedSegments(route), 0);
        for (const tour::Turn &turn : route.turns)
            QVERIFY(!turn.kindName().startsWith("sharp"));
    }

    void shortBlocksStillGiveAWholeScenicRoute()
    {
        constexpr double blockM = 30;
        testing::OsmDocument town;
        for (int street = -15; street <= 15; ++street) {
            osm::Polyline eastward;
            osm::Polyline northward;
            for (int crossing = -15; crossing <= 15; ++crossing) {
                eastward.push_back({crossing * blockM, street * blockM});
                northward.push_back({street * blockM, crossing * blockM});
            }
            town.line(eastward, named("Street"));
            town.line(northward, named("Avenue"));
        }
        COMPARE_NEAR(testing::Stage(town).plan().lengthM, 1500, 500);
    }

    void theScenicRoutePrefersHousesToALongerBypass()
    {
        testing::OsmDocument town = fork();
        const qint64 bypass = town.line({{-600, -420}, {0, -700}, {600, -420}, {700, 0}},
                                        named("Bypass", {{"highway", "primary"}}));
        const testing::Stage stage(town, 900);
        QVERIFY(!testing::waysOf(stage.plan()).contains(bypass));
        QCOMPARE(testing::waysOf(stage.plan({.kind = Kind::Longest})), Ways{bypass});
    }

    void theScenicRouteAvoids_data()
    {
        QTest::addColumn<Tags>("tags");
        QTest::newRow("tunnels") << Tags{{"tunnel", "yes"}};
        QTest::newRow("passages") << Tags{{"tunnel", "building_passage"}};
        QTest::newRow("aisles") << Tags{{"highway", "service"}, {"service", "parking_aisle"}};
    }

    void theScenicRouteAvoids()
    {
        QFETCH(Tags, tags);
        QCOMPARE(testing::waysOf(testing::Stage(fork(tags)).plan()), (Ways{1, 3}));
    }

    void theScenicRouteSeeksLandmarksAndWater()
    {
        for (const double side : {-1, 1}) {
            const Ways expected{1, side > 0 ? 2 : 3};
            testing::OsmDocument church = fork();
            church.node({240, side * 220}, {{"amenity", "place_of_worship"}, {"name", "St Olof"}});
            QCOMPARE(testing::waysOf(testing::Stage(church).plan()), expected);
            testing::OsmDocument lake = fork();
            lake.ring({{200, side * 180}, {400, side * 330}, {200, side * 330}},
                      {{"natural", "water"}});
            QCOMPARE(testing::waysOf(testing::Stage(lake).plan()), expected);
        }
    }

    void aVeryLongRoadIsCutToScenicLength()
    {
        testing::OsmDocument town;
        town.line({{-1400, 0}, {1400, 0}}, named("Long"));
        COMPARE_NEAR(testing::Stage(town, 1500).plan().lengthM, 1500, 500);
    }

    void theLongestRoadIsJoinedAcrossItsWaysAndObeysOneway()
    {
        testing::OsmDocument town;
        town.line({{-300, 0}, {-100, 0}}, named("Main"));
        town.line({{100, 0}, {-100, 0}}, named("Main", {{"oneway", "yes"}}));
        town.line({{100, 0}, {300, 0}}, named("Main"));
        town.line({{100, 0}, {100, 450}}, named("Side"));
        town.line({{-400, -50}, {400, -50}}, named("Walk", {{"highway", "footway"}}));
        const tour::Route route = testing::Stage(town).plan({.kind = Kind::Longest});
        QCOMPARE(testing::waysOf(route), (Ways{3, 2, 1}));
        COMPARE_NEAR(route.lengthM, 600, 1);
    }

    void theVehicleKeepsToItsSide()
    {
        const testing::Stage stage(fork());
        tour::RouteRequest request = stage.request(Kind::Via, {{80, 60}, {400, 300}});
        const auto leftM = [&] { return cross({0.8, 0.6}, stage.plan(request).pointAt(200).xy()); };
        const double quarterM = stage.roads()[1].widthM / 4;
        COMPARE_NEAR(leftM(), -quarterM, 0.05);
        request.side = osm::Side::Left;
        COMPARE_NEAR(leftM(), quarterM, 0.05);
    }

    void turnsAndStreetsAreNamed()
    {
        const testing::Stage stage(testing::gridTown(4));
        const tour::Route route = stage.via({{-100, -60}, {-20, -60}, {0, -30}, {0, 30}, {90, 60}});
        QStringList turns;
        for (const tour::Turn &turn : route.turns)
            turns << turn.kindName() + ' ' + turn.street;
        QCOMPARE(turns, (QStringList{"left Avenue 2", "right Street 3", "arrive Street 3"}));
        COMPARE_NEAR(route.turns[0].atM, 100, 3);
        QCOMPARE(route.streetAt(150), "Avenue 2");
        QCOMPARE(route.turnAfter(route.lengthM + 5)->kind, tour::Turn::Kind::Arrive);
        COMPARE_NEAR(osm::length(route.centerline), 310, 0.1);
        QCOMPARE(route.pointAt(-5), route.path.front());
    }

    void aRoundaboutIsOneTurn()
    {
        testing::OsmDocument town;
        const osm::Ring ring = osm::disc({}, 20, 12).outer;
        town.line({{0, -200}, ring[6]}, named("South"));
        town.ring(ring, {{"highway", "residential"}, {"junction", "roundabout"}});
        town.line({ring[3], {-200, 0}}, named("West"));
        const tour::Route route = testing::Stage(town).via({{0, -150}, {-150, 0}});
        COMPARE_NEAR(osm::length(route.centerline), 260 + 93, 1);
        QCOMPARE(route.turns.size(), 2U);
        QCOMPARE(route.turns[0].kindName() + ' ' + route.turns[0].street, "roundabout West");
    }

    void aTownClosedToCarsIsWalkedAndSaysSo()
    {
        testing::OsmDocument town;
        town.line({{-300, 0}, {300, 0}}, named("Lane", {{"highway", "pedestrian"}}));
        town.line({{300, 0}, {340, 0}}, named("Car park"));
        const testing::Stage stage(town);
        for (const Kind kind : {Kind::Scenic, Kind::Longest, Kind::Via}) {
            const tour::Route route = stage.plan(stage.request(kind, {{-200, 0}, {200, 0}}));
            QCOMPARE(route.travel, osm::Travel::Foot);
            QCOMPARE_GE(route.lengthM, 399);
            QVERIFY(route.warnings.value(0).contains("on foot"));
        }
        QCOMPARE(stage.plan({.travel = osm::Travel::Foot}).warnings, QStringList());
    }

    void badPointsAreRefusedByName()
    {
        const testing::Stage stage(fork());
        const auto refusal = [&](const osm::Polyline &points) {
            return stage.refusal(stage.request(Kind::Via, points));
        };
        QVERIFY(refusal({{0, 0}}).contains("two or more"));
        QVERIFY(refusal({{0, 0}, {0, 0}}).contains("one place"));
        QVERIFY(refusal({{0, 0}, {0, 5000}}).contains(QRegularExpression("^Point 2 .*outside")));
        QVERIFY(
            refusal({{-300, 400}, {0, 0}}).contains(QRegularExpression("^Point 1 .*no usable")));
        QVERIFY(refusal({{0, 0}, {-300, 0}}).contains(QRegularExpression("^Point 2 .*no legal")));
    }

    void aWayMayBeDrivenOnTheOtherSide()
    {
        for (const bool isException : {false, true}) {
            testing::OsmDocument town;
            town.line({{0, -200}, {0, 200}},
                      {{"highway", "primary"}, {isException ? "driving_side" : "note", "left"}});
            const tour::Route route = testing::Stage(town).via({{0, -150}, {0, 150}});
            QCOMPARE(route.pointAt(150).x < 0, isException);
        }
    }
};

TOWNTOUR_TEST(RouteTest)
#include "route_test.moc"
