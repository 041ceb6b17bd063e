#include "app/world/framing.h"
#include "app/world/reports.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/rides.h"
#include "tests/support/test.h"
#include "tour/ride/heights.h"
#include <QJsonObject>
#include <QRandomGenerator>
#include <random>

class RideFiguresTest : public QObject {
    Q_OBJECT

    using Ride = testing::RideDocument;

    static std::shared_ptr<const app::World> open(const QStringList &tracks,
                                                  app::WorldSettings settings = {.privacyM = 0})
    {
        settings.route = tracks;
        settings.tour.camera = tour::TourOptions::Camera::Follow;
        return app::buildWorld(settings);
    }

    static tour::Reading totalsOf(const Ride &ride,
                                  const app::WorldSettings &settings = {.privacyM = 0})
    {
        return open({ride.save("ride.gpx")}, settings)->logbook->totals();
    }

    static void rise(tour::Fix &fix, osm::Vec2 point) { fix.elevationM = 100 + 0.05 * point.x; }

    /// Samples every 10 m of land that rises by 5%, and of a recording that `record` makes of it.
    static tour::Heights heightsOf(const std::function<void(tour::HeightSample &, int)> &record)
    {
        std::vector<tour::HeightSample> samples;
        for (int i = 0; i <= 400; ++i)
            record(samples.emplace_back(tour::HeightSample{520 + i / 2.0, 500 + i / 2.0}), i);
        return tour::heightsOf(samples, 10, [&](std::size_t i, bool) { return samples[i].roughM; });
    }

private slots:
    void aNoisyLevelRideHasNoClimb()
    {
        std::mt19937 random(19);
        std::normal_distribution noise;
        double wanderM = 0;
        Ride ride;
        ride.ride({{0, 0}, {10'000, 0}}, 5).shape([&](tour::Fix &fix, osm::Vec2 point) {
            wanderM = 0.9 * wanderM + 0.5 * noise(random);
            fix.place = ride.placeOf(point + osm::Vec2{noise(random), noise(random)} * 2);
            fix.elevationM = 50 + wanderM + 2.5 * noise(random);
        });
        const tour::Reading totals = totalsOf(ride);
        COMPARE_NEAR(totals.distanceM, 10'000, 150);
        COMPARE_NEAR(totals.climbM.value_or(-99), 0, 10);
        COMPARE_NEAR(totals.movingS.value_or(0), 2000, 5);
    }

    void aSteadyClimbIsCountedWhole()
    {
        const auto world = open({Ride()
                                     .ride({{0, 0}, {4000, 0}, {3000, 300}}, 4)
                                     .shape([](tour::Fix &fix, osm::Vec2 point) {
                                         rise(fix, point);
                                         fix.heartRateBpm = point.x < 500 ? 0 : 150;
                                         fix.powerW = 220;
                                     })
                                     .save("ride.gpx")});
        COMPARE_NEAR(world->ride->totals.climbM.value_or(0), 200, 2);
        COMPARE_NEAR(world->ride->totals.descentM.value_or(0), 50, 2);
        const tour::Reading middle = world->ride->at(2000);
        COMPARE_NEAR(middle.distanceM, 2000, 8);
        COMPARE_NEAR(middle.elapsedS.value_or(0), 500, 2);
        COMPARE_NEAR(middle.elevationM.value_or(0), 200, 0.5);
        COMPARE_NEAR(middle.climbM.value_or(0), 100, 0.5);
        COMPARE_NEAR(middle.gradePercent.value_or(0), 5, 0.1);
        COMPARE_NEAR(middle.speedMps.value_or(0), 4, 0.05);
        QCOMPARE(middle.heartRateBpm, 150);
        QCOMPARE(middle.powerW, 220);
        QVERIFY(!world->ride->at(100).heartRateBpm);
    }

    void aStopCountsAsElapsedAndIsCutFromTheFilm()
    {
        for (const bool keptLogging : {true, false}) {
            Ride ride;
            ride.ride({{0, 0}, {3000, 0}}, 5);
            (keptLogging ? ride.rest(1200) : ride.pause(1200)).ride({{3000, 0}, {6000, 0}}, 5);
            const auto world = open({ride.save("ride.gpx")});
            COMPARE_NEAR(world->ride->totals.distanceM, 6000, 10);
            COMPARE_NEAR(world->ride->totals.elapsedS.value_or(0), 2400, 0.1);
            COMPARE_NEAR(world->ride->totals.movingS.value_or(0), 1200, 10);
            const tour::Pass &pass = *world->tour->passOf(2);
            COMPARE_NEAR(pass.roughTimeS(3300) - pass.roughTimeS(2700),
                         pass.roughTimeS(2400) - pass.roughTimeS(1800), 0.2);
        }
    }

    void aGapCountsOnlyIfItWasRidden()
    {
        for (const auto &[pauseS, riddenM] : {std::pair{400, 4000}, {60, 2000}, {7200, 2000}}) {
            const auto world = open({Ride()
                                         .ride({{0, 0}, {1000, 0}}, 5)
                                         .pause(pauseS - 1)
                                         .ride({{3000, 0}, {4000, 0}}, 5)
                                         .shape(rise)
                                         .save("ride.gpx")});
            QCOMPARE(world->route->gaps.size(), 1);
            const tour::Reading &totals = world->ride->totals;
            COMPARE_NEAR(totals.distanceM, riddenM, 10);
            COMPARE_NEAR(totals.climbM.value_or(0), 0.05 * riddenM, 1);
            COMPARE_NEAR(totals.movingS.value_or(0), riddenM / 5.0, 2);
            COMPARE_NEAR(totals.elapsedS.value_or(0), 400 + pauseS, 0.1);
            COMPARE_NEAR(world->ride->at(3500).distanceM, riddenM - 500, 15);
        }
    }

    void aRideOverMidnightSetsTheSunUnlessTheUserDoes()
    {
        const auto world = open({Ride("2026-03-20T22:00:00Z", {50, 0.5})
                                     .ride({{0, 0}, {18'000, 0}}, 2)
                                     .save("ride.gpx")});
        COMPARE_NEAR(world->ride->totals.elapsedS.value_or(0), 9000, 0.1);
        const auto sundialAt = [&](double timeS, const app::PictureSettings &picture = {}) {
            return pictureAt(*world, picture, world->at(timeS)).time.reading;
        };
        // The sun is 7.5 minutes late in March, and 2 minutes early at this longitude.
        COMPARE_NEAR(
            QDateTime::fromString("2026-03-20T21:54:30Z", Qt::ISODate).secsTo(sundialAt(0)), 0, 60);
        COMPARE_NEAR(sundialAt(0).secsTo(sundialAt(world->durationS() - 1)), 9000, 31);
        const QDateTime noon = QDateTime::fromString("2026-06-21T12:00Z", Qt::ISODate);
        QCOMPARE(sundialAt(20, {.time = {noon, {}}}), noon);
    }

    void aPlannersTimesSetNoSun()
    {
        QRandomGenerator random(19);
        double alongM = 0;
        const QString path = Ride()
                                 .ride({{0, 0}, {1000, 0}}, 5)
                                 .shape([&](tour::Fix &fix, osm::Vec2) {
                                     alongM += 5 + random.bounded(60.0);
                                     fix = {Ride().placeOf({alongM, 0}), 1.7e9 + alongM / 4.37};
                                 })
                                 .save("plan.gpx");
        QVERIFY(tour::readTrack(path).isRecorded && !tour::readTrack(path).hasClock);
    }

    void unknownFiguresAreNull()
    {
        const auto world =
            open({Ride()
                      .ride({{0, 0}, {900, 0}}, 5)
                      .shape([](tour::Fix &fix, osm::Vec2) { fix = {fix.place, {}, 0}; })
                      .save("ride.gpx")});
        const QJsonObject route = inspectReport(*world)["route"].toObject();
        const QJsonObject ride =
            stateReport(*world, {}, world->at(10), {}, true)["ride"].toObject();
        for (const char *key : {"climb_m", "descent_m", "elapsed_s", "moving_s"})
            QVERIFY(route[key].isNull());
        for (const char *key : {"climb_m", "elapsed_s", "elevation_m", "grade_percent", "power_w"})
            QVERIFY(ride[key].isNull());
        QCOMPARE_GT(ride["distance_m"].toDouble(), 0);
    }

    void theTerrainStandsInForHeightsThatAreNotSound()
    {
        using Sample = tour::HeightSample;
        const std::vector<std::pair<std::function<void(Sample &, int)>, double>> cases{
            {[](Sample &, int) {}, 620},
            {[](Sample &sample, int) { sample.recordedM.reset(); }, 600},
            {[](Sample &sample, int) { sample.recordedM = sample.recordedM.value_or(0) * 3.28; },
             600},
            {[](Sample &sample, int i) {
                 sample.recordedM = i > 100 && i < 300 ? 570.5 : sample.recordedM;
             },
             620},
            {[](Sample &sample, int i) {
                 sample.recordedM = i > 190 && i < 210 ? 2000 : sample.recordedM;
             },
             620},
            {[](Sample &sample, int i) { sample = {i % 50 == 25 ? 900 : sample.recordedM, {}}; },
             620},
            {[](Sample &sample, int i) {
                 sample = i > 150 && i < 250 ? Sample{{}, 450, true} : Sample{{}, sample.roughM};
             },
             600},
            {[](Sample &sample, int i) {
                 sample = i > 150 && i < 250 ? Sample{660, 640, true} : sample;
             },
             620}};
        for (const auto &[record, middleM] : cases) {
            const tour::Heights heights = heightsOf(record);
            COMPARE_NEAR(heights.elevationsM.at(200), middleM, 1);
            COMPARE_NEAR(heights.climbsM.back(), 200, 1);
            COMPARE_NEAR(heights.descentsM.back(), 0, 1);
        }
    }

    void aTunnelOfTheMapIsNotClimbed()
    {
        testing::OsmDocument town;
        town.line({{0, 0}, {500, 0}}, {{"highway", "primary"}});
        town.line({{500, 0}, {1500, 0}}, {{"highway", "primary"}, {"tunnel", "yes"}});
        town.line({{1500, 0}, {2000, 0}}, {{"highway", "primary"}});
        const Ride ride =
            Ride().ride({{0, 0}, {2000, 0}}, 5).shape([](tour::Fix &fix, osm::Vec2 point) {
                fix.elevationM = 100 + std::max(0.0, 480 - std::abs(point.x - 1000)) / 4;
            });
        COMPARE_NEAR(totalsOf(ride).climbM.value_or(0), 120, 10);
        COMPARE_NEAR(totalsOf(ride, {.townPath = town.save("tunnel.osm")}).climbM.value_or(-99), 0,
                     1);
    }

    void theWayOfTravelingIsTheSportsOrTheSpeeds()
    {
        using enum osm::Travel;
        const auto travelOf = [](double speedMps, const QString &sport,
                                 std::optional<osm::Travel> given = {}) {
            return open({Ride().ride({{0, 0}, {900, 0}}, speedMps).save("ride.gpx", sport)},
                        {.travel = given})
                ->route->travel;
        };
        QCOMPARE(travelOf(1.4, {}), Foot);
        QCOMPARE(travelOf(7, {}), Bike);
        QCOMPARE(travelOf(20, {}), Car);
        QCOMPARE(travelOf(2, "cycling"), Bike);
        QCOMPARE(travelOf(5, "Running"), Foot);
        QCOMPARE(travelOf(5, "Running", Car), Car);
    }

    void privacyLeavesTheTotalsAndATrimCutsThem()
    {
        const QString path = Ride().ride({{0, 0}, {4000, 0}}, 5).shape(rise).save("ride.gpx");
        const auto hidden = open({path}, {});
        COMPARE_NEAR(hidden->ride->totals.distanceM, 4000, 5);
        COMPARE_NEAR(hidden->ride->at(0).distanceM, 200, 5);
        const auto trimmed = open({path}, {.trim = tour::Stretch{1000, 3000}});
        COMPARE_NEAR(trimmed->route->lengthM, 2000, 10);
        COMPARE_NEAR(trimmed->ride->totals.climbM.value_or(0), 100, 1);
        COMPARE_NEAR(trimmed->ride->at(500).elapsedS.value_or(0), 100, 2);
        QVERIFY(testing::errorOf([&] {
                    open({path}, {.trim = tour::Stretch{5000, 6000}});
                }).contains("after the ride ends"));
    }

    void daysPlayInOrderAndEachHidesItsEnds()
    {
        const QString first =
            Ride("2026-06-21T10:00:00Z").ride({{-2000, 0}, {0, 0}}, 5).save("b.gpx");
        const QString second =
            Ride("2026-06-22T10:00:00Z").ride({{0, 0}, {0, 3000}}, 5).save("a.gpx");
        const auto world = open({second, first}, {.fitS = 40});
        COMPARE_NEAR(world->ride->totals.distanceM, 5000, 10);
        COMPARE_NEAR(world->ride->totals.movingS.value_or(0), 1000, 2);
        QCOMPARE(world->shots.size(), 6);
        const osm::Vec2 hotel = world->town->projection().toLocal(Ride().placeOf({}));
        QCOMPARE_LT(world->at(0).vehicle.x, hotel.x - 1000);
        for (int step = 0; step < 400; ++step)
            QCOMPARE_GT(distance(world->at(step / 10.0).vehicle.xy(), hotel), 190);
        for (const osm::Vec3 &point : world->route->path)
            QCOMPARE_GT(distance(point.xy(), hotel), 130);
    }
};

TOWNTOUR_TEST(RideFiguresTest)
#include "ride_figures_test.moc"
#include <QRandomGenerator>
