#include "tests/support/test.h"
#include "tests/tour/traffic_review.h"

using namespace testing;
using osm::ActorKind;
using osm::Vec2;

class TrafficTest : public QObject {
    Q_OBJECT

    /// An avenue from west to east with signals where a one-way street crosses it northward. The
    /// tour takes a lane of its own.
    static OsmDocument crossroads(const QString &avenueClass = "primary")
    {
        OsmDocument town;
        town.node({0, 0}, {{"highway", "traffic_signals"}});
        town.line({{-600, 0}, {0, 0}, {600, 0}}, {{"highway", avenueClass}, {"sidewalk", "both"}});
        town.line({{0, -600}, {0, 0}, {0, 600}}, {{"highway", "secondary"}, {"oneway", "yes"}});
        town.line({{-400, 60}, {-20, 60}}, {{"highway", "service"}});
        town.box({{-60, 15}, {-30, 40}}, {{"building", "yes"}});
        return town;
    }

    static LivingTown watching(const Stage &stage)
    {
        return {stage, stage.via({{-390, 60}, {-30, 60}})};
    }

private slots:
    void theEmbeddedTownLivesWithoutFault_data()
    {
        QTest::addColumn<osm::Travel>("travel");
        QTest::newRow("car") << osm::Travel::Car;
        QTest::newRow("bike") << osm::Travel::Bike;
    }

    void theEmbeddedTownLivesWithoutFault()
    {
        QFETCH(osm::Travel, travel);
        const Stage &stage = Stage::embedded();
        const TrafficReview review = reviewTraffic({stage, stage.plan({.travel = travel})});
        QCOMPARE(review.faults, QStringList());
        for (const char *kind : {"car", "van", "tram", "cyclist", "walker"})
            QVERIFY2(review.sightings[kind] > 20, kind);
    }

    void carsKeepTheirSideAndTheOneWayStreet()
    {
        const Stage stage(crossroads());
        const LivingTown town = watching(stage);
        int seen = 0;
        for (int timeS = 0; timeS < 30; timeS += 3) {
            for (const osm::Actor &actor : town.traffic.bustleAt({{}, 500}, timeS, 2).actors) {
                const Vec2 at = actor.coaches.front().position.xy();
                const osm::Vec3 forward = actor.coaches.front().forward;
                if (actor.kind > ActorKind::Bus || length(at) < 20)
                    continue;
                ++seen;
                if (std::abs(at.x) > std::abs(at.y))
                    QCOMPARE_LT(at.y * forward.x, -1);
                else
                    QCOMPARE_GT(forward.y, 0.99);
            }
        }
        QCOMPARE_GT(seen, 50);
    }

    void nobodyDrivesThroughARedLight()
    {
        const Stage stage(crossroads());
        const LivingTown town(stage, stage.via({{-590, 0}, {590, 0}}));
        const tour::Traffic &traffic = town.traffic;
        const auto timetable = traffic.timetable(traffic.keysFor({{}, 1}, 0, 2).front());
        QCOMPARE(timetable->plan().stopLines.size(), 3);
        int passed = 0;
        int waited = 0;
        std::map<std::pair<std::uint64_t, int>, double> shortOfM;
        for (int step = 0; step * 0.25 < town.tour->durationS(); ++step) {
            osm::Bustle bustle = traffic.bustleAt({{}, 60}, step * 0.25, 2);
            bustle.actors.push_back(traffic.ownActor(town.tour->at(step * 0.25)));
            for (int i = 0; const osm::StopLine &line : timetable->plan().stopLines) {
                const Vec2 ahead = osm::directionOf(line.bearingDeg);
                const bool isRed = bustle.lights.at(i).color == osm::SignalLight::Color::Red;
                for (const osm::Actor &actor : bustle.actors) {
                    const auto &[position, forward] = actor.coaches.front();
                    if (actor.kind == ActorKind::Walker || dot(forward.xy(), ahead) < 0.9)
                        continue;
                    const double nowM = dot(line.center.xy() - position.xy(), ahead)
                                        - typeOf(actor.kind).lengthM / 2;
                    const bool passes =
                        std::exchange(shortOfM[{actor.id, i}], nowM) > 0 && nowM <= 0;
                    QVERIFY(!passes || !isRed);
                    passed += passes;
                    waited += isRed && actor.speedMps < 0.1;
                }
                ++i;
            }
        }
        QCOMPARE_GT(passed, 10);
        QCOMPARE_GT(waited, 10);
    }

    void theirNumberFollowsTheRoadTheHourAndLife()
    {
        const auto countOn = [](const QString &avenueClass, double busyness) {
            const Stage stage(crossroads(avenueClass));
            return std::ranges::count_if(
                watching(stage).traffic.bustleAt({{}, 700}, 20, busyness).actors,
                [&](const osm::Actor &actor) {
                    return actor.kind <= ActorKind::Bus
                           && std::abs(actor.coaches.front().position.y) < 5;
                });
        };
        const auto busy = countOn("primary", tour::busynessAt(1, 12));
        QCOMPARE_GT(busy, 1.5 * double(countOn("residential", tour::busynessAt(1, 12))));
        QCOMPARE_GT(busy, 1.5 * double(countOn("primary", tour::busynessAt(1, 3))));
        QCOMPARE(countOn("primary", tour::busynessAt(0, 12)), 0);
    }

    void aMomentIsTheSameWhateverWasAskedBefore()
    {
        const Stage stage(crossroads());
        const auto placesAt = [](const LivingTown &town, double timeS) {
            std::vector<osm::Vec3> places;
            for (const osm::Actor &actor : town.bustleAt(timeS, 2).actors)
                places.push_back(actor.coaches.front().position);
            return places;
        };
        const LivingTown played = watching(stage);
        for (int timeS = 0; timeS < 30; ++timeS)
            played.bustleAt(timeS, 1 + timeS % 2);
        QVERIFY(!placesAt(played, 30).empty());
        QVERIFY(placesAt(played, 30) == placesAt(watching(stage), 30));
    }

    void aLongDriveCrossesTractsWithoutFault()
    {
        OsmDocument land;
        land.line({{-2600, 0}, {2600, 40}}, {{"highway", "primary"}});
        land.box({{0, 40}, {20, 60}}, {{"building", "yes"}});
        const Stage stage(land);
        const TrafficReview review = reviewTraffic({stage, stage.via({{-2500, 0}, {2500, 40}})}, 2);
        QCOMPARE(review.faults, QStringList());
        QCOMPARE_GT(review.sightings["car"], 500);
    }
};

TOWNTOUR_TEST(TrafficTest)
#include "traffic_test.moc"
