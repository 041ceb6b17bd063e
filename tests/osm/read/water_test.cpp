#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

/// Each town is cut to a square of 1,000 m around the center.
class WaterTest : public QObject {
    Q_OBJECT

    using Document = testing::OsmDocument;

    static testing::CenteredClip cutClip(const Document &town)
    {
        const osm::Projection projection(Document::defaultCenter);
        const osm::LatLon low = projection.toLatLon({-500, -500});
        const osm::LatLon high = projection.toLatLon({500, 500});
        const QByteArray bounds =
            QString::asprintf("<bounds minlat='%.7f' minlon='%.7f' maxlat='%.7f' maxlon='%.7f'/>",
                              low.lat, low.lon, high.lat, high.lon)
                .toUtf8();
        const QByteArray xml = town.toXml().replace("</osm>", bounds + "</osm>");
        return testing::readClip(
            {testing::writeFile("water.osm", xml), projection.center(), 750, 2000});
    }

    static void addStreet(Document &town, double northM)
    {
        town.line({{-450, northM}, {450, northM}}, {{"highway", "residential"}});
    }

    static void addLake(Document &town, QList<Document::Member> members)
    {
        members.append({"way", 999, "outer"});
        town.relation(members, {{"type", "multipolygon"}, {"natural", "water"}});
    }

private slots:
    void aLakeIsClosedAlongTheEdgeAwayFromTheStreets()
    {
        for (const double side : {-1, 1}) {
            Document town;
            addStreet(town, 100 * side);
            addLake(town, {{"way", town.line({{-600, 0}, {600, 0}}), "outer"},
                           {"way", town.box(osm::Box::around({0, -200 * side}, 50)), "inner"}});
            const osm::Polygons water = testing::waterOf(cutClip(town));
            COMPARE_NEAR(osm::area(water), 500'000 - 10'000, 500);
            QVERIFY(osm::contains(water, {200, -200 * side}));
        }
    }

    void aRiverRunsBetweenItsBanksAndUnderItsBridge()
    {
        Document town;
        addStreet(town, 100);
        addStreet(town, -100);
        town.line({{0, -30}, {0, 30}}, {{"highway", "primary"}, {"bridge", "yes"}});
        addLake(town, {{"way", town.line({{-700, 20}, {520, 20}}), "outer"},
                       {"way", town.line({{-480, -20}, {900, -20}}), "outer"}});
        COMPARE_NEAR(osm::area(testing::waterOf(cutClip(town))), 40'000, 100);
    }

    void aCenterlineTellsTheSideWhereNothingElseDoes()
    {
        Document town;
        town.line({{-600, 100}, {600, 100}}, {{"waterway", "river"}});
        addLake(town, {{"way", town.line({{-600, 0}, {600, 0}}), "outer"}});
        const osm::Polygons water = testing::waterOf(cutClip(town));
        QVERIFY(osm::contains(water, {0, 300}) && !osm::contains(water, {0, -300}));
    }

    void aTownOnAnIslandHasTheLakeAroundIt()
    {
        Document town;
        addStreet(town, 0);
        addLake(town, {{"way", town.box({{-475, -100}, {475, 100}}), "inner"}});
        COMPARE_NEAR(osm::area(testing::waterOf(cutClip(town))), 1'000'000 - 190'000, 1000);
    }

    void anUnclearShoreIsReportedAndFloodsNothing_data()
    {
        QTest::addColumn<double>("shoreEndM");
        QTest::addColumn<double>("secondStreetM");
        QTest::newRow("streets on both sides") << 600.0 << -100.0;
        QTest::newRow("ends in mid-town") << 0.0 << 200.0;
    }

    void anUnclearShoreIsReportedAndFloodsNothing()
    {
        QFETCH(double, shoreEndM);
        QFETCH(double, secondStreetM);
        Document town;
        addStreet(town, 100);
        addStreet(town, secondStreetM);
        addLake(town, {{"way", town.line({{-600, 0}, {shoreEndM, 0}}), "outer"}});
        const testing::CenteredClip clip = cutClip(town);
        QVERIFY(testing::waterOf(clip).empty());
        QVERIFY(testing::problemsOf(clip).contains("relation/1 open-shore"));
    }

    void theSeaLiesRightOfTheCoastAndSparesIslands()
    {
        Document town;
        const Document::TagList coast{{"natural", "coastline"}};
        town.line({{0, 0}, {-600, 0}}, coast);
        town.line({{600, 0}, {0, 0}}, coast);
        town.box(osm::Box::around({0, 300}, 50), coast);
        const osm::Polygons sea = testing::waterOf(cutClip(town));
        QVERIFY(osm::contains(sea, {0, 100}) && osm::contains(sea, {1400, 1400}));
        QVERIFY(!osm::contains(sea, {0, 300}) && !osm::contains(sea, {1400, -100}));
    }

    void anIslandAloneLiesInTheSea()
    {
        Document town;
        addStreet(town, 0);
        town.box({{-475, -100}, {475, 100}}, {{"natural", "coastline"}});
        const osm::Polygons sea = testing::waterOf(cutClip(town));
        QVERIFY(osm::contains(sea, {0, 1900}) && !osm::contains(sea, {0, 0}));
    }

    void aReversedCoastDoesNotDrownTheTown()
    {
        Document town;
        town.line({{600, 0}, {-600, 0}}, {{"natural", "coastline"}});
        addStreet(town, 100);
        const testing::CenteredClip clip = cutClip(town);
        QVERIFY(testing::waterOf(clip).empty());
        QCOMPARE(testing::problemsOf(clip), {"way/1 open-shore"});
    }

    void theKupfergrabenHoldsWater()
    {
        const testing::CenteredClip clip = testing::readClip({testing::embeddedTownPath()});
        const osm::OsmId id{osm::OsmId::Type::Relation, 7388656};
        const auto canal = std::ranges::find(clip.areas, id, &osm::AreaFeature::id);
        QVERIFY(canal != clip.areas.end());
        const osm::Vec2 underSchlossbruecke = clip.projection.toLocal({52.5177, 13.3988});
        const osm::Vec2 lustgarten = clip.projection.toLocal({52.5187, 13.3995});
        QVERIFY(osm::contains(canal->polygons, underSchlossbruecke));
        QVERIFY(!osm::contains(testing::waterOf(clip), lustgarten));
    }
};

TOWNTOUR_TEST(WaterTest)
#include "water_test.moc"
