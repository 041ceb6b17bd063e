#include "osm/base/random.h"
#include "tests/support/test.h"
#include "tests/tour/offenses.h"
#include "tests/tour/stage.h"

class LegalityTest : public QObject {
    Q_OBJECT

    using Tags = testing::OsmDocument::TagList;
    using Ways = QList<qint64>;
    using Travel = osm::Travel;

    static inline const Tags street{{"highway", "residential"}};
    static constexpr osm::Vec2 west{-150, 0};
    static constexpr osm::Vec2 east{150, 0};

    /// Ways 1, 2 and 3 run east in a line, and way 4 is a detour around way 2.
    static testing::OsmDocument bypass(Tags middle = {})
    {
        testing::OsmDocument town;
        middle.insert("highway", middle.value("highway", "residential"));
        town.line({{-200, 0}, {-100, 0}}, street);
        town.line({{-100, 0}, {0, 0}, {100, 0}}, middle);
        town.line({{100, 0}, {200, 0}}, street);
        town.line({{-100, 0}, {-100, 300}, {100, 300}, {100, 0}}, street);
        return town;
    }

    static Tags parsed(const QString &text)
    {
        Tags tags;
        for (const QString &pair : text.split(' ', Qt::SkipEmptyParts))
            tags.insert(pair.section('=', 0, 0), pair.section('=', 1));
        return tags;
    }

    /// For car, bike and foot: which of the trips east and west go straight.
    static QString straightTrips(const testing::OsmDocument &town)
    {
        const testing::Stage stage(town);
        QStringList trips;
        for (const Travel travel : {Travel::Car, Travel::Bike, Travel::Foot}) {
            const auto isStraight = [&](osm::Vec2 from, osm::Vec2 to) {
                return testing::waysOf(stage.via({from, to}, travel)).contains(2);
            };
            trips << QString(isStraight(west, east) ? "e" : "-")
                         + (isStraight(east, west) ? "w" : "-");
        }
        return trips.join(' ');
    }

    static void addRows(std::initializer_list<std::pair<const char *, const char *>> rows)
    {
        QTest::addColumn<QString>("expected");
        for (const auto &[tags, expected] : rows)
            QTest::newRow(tags) << expected;
    }

private slots:
    void waysAreObeyed_data()
    {
        addRows({{"oneway=no", "ew ew ew"},
                 {"oneway=yes", "e- e- ew"},
                 {"oneway=-1", "-w -w ew"},
                 {"oneway=reversible", "-- -- ew"},
                 {"junction=roundabout", "e- e- ew"},
                 {"highway=motorway", "e- -- --"},
                 {"oneway=yes oneway:bicycle=no", "e- ew ew"},
                 {"oneway=yes cycleway=opposite_lane", "e- ew ew"},
                 {"access=private", "-- -- --"},
                 {"access=no foot=yes", "-- -- ew"},
                 {"access=no motorcar=yes", "ew -- --"},
                 {"access=destination", "ew ew ew"},
                 {"motor_vehicle=no", "-- ew ew"},
                 {"vehicle=delivery", "-- -- ew"},
                 {"highway=footway access=yes", "-- -- ew"},
                 {"highway=footway bicycle=yes", "-- ew ew"}});
    }

    void waysAreObeyed()
    {
        QFETCH(QString, expected);
        QCOMPARE(straightTrips(bypass(parsed(QTest::currentDataTag()))), expected);
    }

    void barriersAreObeyed_data()
    {
        addRows({{"barrier=bollard", "-- ew ew"},
                 {"barrier=bollard motor_vehicle=yes", "ew ew ew"},
                 {"barrier=stile", "-- -- ew"},
                 {"barrier=gate", "ew ew ew"},
                 {"barrier=gate locked=yes", "-- -- --"},
                 {"barrier=gate access=private foot=yes", "-- -- ew"},
                 {"barrier=cattle_grid", "ew ew ew"}});
    }

    void barriersAreObeyed()
    {
        QFETCH(QString, expected);
        testing::OsmDocument town = bypass();
        town.node({0, 0}, parsed(QTest::currentDataTag()));
        QCOMPARE(straightTrips(town), expected);
    }

    void restrictionsAtANodeAreObeyed_data()
    {
        addRows({{"to=2 restriction=no_straight_on", "-w -w ew"},
                 {"to=4 restriction=only_left_turn", "-w -w ew"},
                 {"to=4 restriction=no_left_turn", "ew ew ew"},
                 {"to=2 restriction=no_straight_on except=psv;bicycle", "-w ew ew"},
                 {"to=2 restriction:motorcar=no_straight_on", "-w ew ew"},
                 {"to=2 restriction:hgv=no_straight_on", "ew ew ew"}});
    }

    void restrictionsAtANodeAreObeyed()
    {
        QFETCH(QString, expected);
        Tags tags = parsed(QTest::currentDataTag() + QString(" type=restriction"));
        testing::OsmDocument town = bypass();
        const qint64 to = tags.take("to").toLongLong();
        town.relation(
            {{"way", 1, "from"}, {"node", town.node({-100, 0}), "via"}, {"way", to, "to"}}, tags);
        QCOMPARE(straightTrips(town), expected);
    }

    void aRestrictionOverAWayBindsOnlyThoseWhoCameItsWay()
    {
        testing::OsmDocument town = bypass();
        town.line({{-100, -100}, {-100, 0}}, street);
        town.relation({{"way", 1, "from"}, {"way", 2, "via"}, {"way", 3, "to"}},
                      parsed("type=restriction restriction=no_straight_on"));
        const testing::Stage stage(town);
        QCOMPARE(testing::waysOf(stage.via({west, east})), (Ways{1, 4, 3}));
        QCOMPARE(testing::waysOf(stage.via({{-100, -50}, east})), (Ways{5, 2, 3}));
        // The check of the tags notices a route that ignores the restriction.
        QCOMPARE(testing::offenses(stage.via({west, east}, Travel::Foot), stage.clip()),
                 QStringList{"breaks relation/1"});
    }

    void theCheckOfTheTagsNoticesTheWrongWay()
    {
        const testing::Stage stage(bypass({{"oneway", "yes"}}));
        QCOMPARE(testing::offenses(stage.via({east, west}, Travel::Foot), stage.clip()),
                 QStringList{"against way/2"});
    }

    void aBridgeIsNoJunction()
    {
        testing::OsmDocument town;
        town.line({{-200, 0}, {200, 0}}, street);
        town.line({{0, -200}, {0, 200}}, parsed("highway=residential bridge=yes layer=1"));
        const testing::Stage stage(town);
        const tour::RouteRequest request =
            stage.request(tour::RouteRequest::Kind::Via, {west, east, {0, 150}});
        const QString message = stage.refusal(request);
        QVERIFY2(message.startsWith("Point 3 (59.6013"), qPrintable(message));
    }

    void routesThroughTheEmbeddedTownAreLegal()
    {
        const testing::Stage &stage = testing::Stage::embedded();
        osm::Random random(3);
        int routed = 0;
        for (int trip = 0; trip < 40; ++trip) {
            osm::Polyline points(2);
            for (osm::Vec2 &point : points)
                point = stage.town().crop.center
                        + osm::directionOf(random.between(0, 360)) * random.between(0, 600);
            if (stage.refusal(stage.request(tour::RouteRequest::Kind::Via, points)).isEmpty()) {
                QCOMPARE(testing::offenses(stage.via(points), stage.clip()), QStringList());
                ++routed;
            }
        }
        QCOMPARE_GE(routed, 20);
    }
};

TOWNTOUR_TEST(LegalityTest)
#include "legality_test.moc"
