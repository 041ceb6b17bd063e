#include "app/world/framing.h"
#include "app/world/option_values.h"
#include "app/world/shot_file.h"
#include "app/world/tour_file.h"
#include "app/world/tour_time.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QRandomGenerator>

class ShotsTest : public QObject {
    Q_OBJECT

    app::WorldSettings m_settings;
    std::shared_ptr<const app::World> m_usual;
    QString m_cathedral;

    static app::Shots shotsOf(const QString &json)
    {
        return app::readShots(QJsonDocument::fromJson(json.toUtf8()).array());
    }

    static QString spot(osm::Vec2 point)
    {
        return app::toText(osm::Projection(testing::OsmDocument::defaultCenter).toLatLon(point));
    }

    std::shared_ptr<const app::World> film(const QString &json) const
    {
        app::WorldSettings settings = m_settings;
        settings.shots = shotsOf(json);
        return app::buildWorld(settings, m_usual);
    }

    /// A jump would show that the last clamp had to throw the eye out of something.
    static void checkEye(const app::World &world)
    {
        constexpr double stepS = 1.0 / 60;
        for (int step = 2; step * stepS < world.durationS(); ++step) {
            const tour::Moment moment = world.at(step * stepS);
            const tour::Moment earlier = world.at((step - 2) * stepS);
            const osm::Vec3 eye = moment.pose.eye();
            QVERIFY(eye.z > 1.5 && !world.obstacles->isInsideBuilding(eye));
            const bool isCut = moment.shot != earlier.shot && moment.phase != tour::Phase::Descend
                               && earlier.phase != tour::Phase::Descend;
            const double jerkM =
                length(eye + earlier.pose.eye() - world.at((step - 1) * stepS).pose.eye() * 2);
            QVERIFY2(
                isCut || jerkM < 1,
                qPrintable(QString("%1 m at %2 s of ").arg(jerkM).arg(moment.timeS)
                           + QJsonDocument(saveShots(world.shots)).toJson(QJsonDocument::Compact)));
        }
    }

private slots:
    void initTestCase()
    {
        m_settings.townPath = testing::cathedralTown().save("ansby.osm");
        m_settings.center = testing::OsmDocument::defaultCenter;
        m_settings.radiusM = 250;
        m_usual = app::buildWorld(m_settings);
        m_cathedral = std::ranges::find(m_usual->town->places, "St. Ansgar", &osm::Place::name)
                          ->id.toString();
    }

    void theUsualTourIsThreeShots()
    {
        const auto spelled = film(
            R"([{"kind": "orbit", "seconds": 20}, {"kind": "flight", "seconds": 8}, {"kind": "drive"}])");
        QCOMPARE(m_usual->shots, spelled->shots);
        QCOMPARE(spelled->tour, m_usual->tour);
    }

    void anOrbitFramesItsBuildingFromTheSunnySide_data()
    {
        QTest::addColumn<QString>("around");
        QTest::addColumn<QString>("time");
        QTest::newRow("by id, in the evening") << m_cathedral << "2026-06-21T18:00";
        QTest::newRow("by a point in it, in the morning")
            << spot(testing::cathedralPlace + osm::Vec2{15, 5}) << "2026-06-21T07:00";
    }

    void anOrbitFramesItsBuildingFromTheSunnySide()
    {
        QFETCH(QString, around);
        QFETCH(QString, time);
        const auto world =
            film(QString(R"([{"kind": "orbit", "around": "%1", "seconds": 6, "time": "%2"}])")
                     .arg(around, time));
        for (const double timeS : {0.0, 3.0, 5.9}) {
            const tour::Moment moment = world->at(timeS);
            QCOMPARE_LT(std::abs(osm::turnDeg(moment.pose.azimuthDeg,
                                              sunAt(*world, {}, moment).azimuthDeg)),
                        75);
            for (const QSize size : {QSize(1280, 720), QSize(720, 1280), QSize(720, 720)}) {
                const scene::Frustum frustum(app::viewOf(moment.pose, 50, size));
                for (const osm::Vec3 corner :
                     {osm::Vec3{-22, -12, 0}, {22, 12, 60}, {-22, 12, 60}, {22, -12, 0}})
                    QVERIFY(frustum.contains(corner + atHeight(testing::cathedralPlace, 0)));
                const auto heightPx = [&](double z) {
                    return frustum.project(atHeight(testing::cathedralPlace, z)).value().y;
                };
                QCOMPARE_GT(heightPx(0) - heightPx(60), 0.55 * 720);
            }
        }
    }

    void aDriveKeepsItsStretchAndItsPace()
    {
        const auto world = film(
            R"([{"kind": "drive", "from_m": 100, "to_m": 350, "seconds": 22, "camera": "driver"},
                                {"kind": "drive", "seconds": 10}, {"kind": "drive", "from_m": 50, "to_m": 150}])");
        COMPARE_NEAR(world->at(0).progressM, 100, 0.01);
        COMPARE_NEAR(world->in(0, 22).progressM, 350, 0.01);
        QCOMPARE_LT(distance(world->at(5).pose.eye(), world->at(5).vehicle), 3);
        COMPARE_NEAR(world->at(22).progressM, 350, 0.01);
        QCOMPARE(world->at(22).shot, 1U);

        const auto drive = world->drives->with({});
        COMPARE_NEAR(world->at(27).speedMps, drive->at(drive->timeAtS(350) + 5).speedMps, 0.01);
        COMPARE_NEAR(world->phases()[2].durationS, drive->timeAtS(150) - drive->timeAtS(50), 0.01);
        COMPARE_NEAR(app::TourTime("drive:0.5").secondsIn(*world), world->durationS() / 2, 1e-9);
    }

    void aDrivePausesAtItsStops()
    {
        app::WorldSettings settings = m_settings;
        for (const osm::Vec2 stop : {osm::Vec2{-110, 0}, {10, 0}, {110, 0}})
            settings.via.push_back({m_usual->town->projection().toLatLon(stop)});
        settings.shots = shotsOf(R"([{"kind": "drive", "pause_s": 3}])");
        const auto world = app::buildWorld(settings, m_usual);

        double pausedS = 0;
        for (int step = 1; step < 100 * world->durationS(); ++step) {
            const tour::Moment moment = world->at(step / 100.0);
            QCOMPARE_LT(std::abs(moment.speedMps - world->at((step - 1) / 100.0).speedMps), 0.06);
            pausedS +=
                moment.speedMps == 0 && distance(moment.vehicle.xy(), {10, 0}) < 4 ? 0.01 : 0;
        }
        COMPARE_NEAR(pausedS, 3, 0.03);
    }

    void keysAreMetAndWhatStandsBetweenIsCleared()
    {
        const osm::Vec2 at = testing::cathedralPlace;
        const auto world = film(
            QString(
                R"([{"kind": "keys", "keys": [{"at_s": 0, "eye": "%1,3", "target": "%2,58", "fov": 80},
        {"at_s": 8, "eye": "%3,3", "target": "%2,30", "fov": 30}, {"at_s": 12, "eye": "%3,40", "target": "%2,30"}]}])")
                .arg(spot(at + osm::Vec2{0, -30}), spot(at), spot(at + osm::Vec2{0, 60})));
        COMPARE_NEAR(distance(world->at(0).pose.eye(), atHeight(at + osm::Vec2{0, -30}, 3)), 0,
                     0.01);
        COMPARE_NEAR(distance(world->at(0).pose.target, atHeight(at, 58)), 0, 0.01);
        COMPARE_NEAR(distance(world->at(8).pose.eye(), atHeight(at + osm::Vec2{0, 60}, 3)), 0,
                     0.01);
        QCOMPARE(pictureAt(*world, {}, world->at(4)).fovDeg, 55);
        COMPARE_NEAR(pictureAt(*world, {}, world->in(0, 12)).fovDeg, 50, 1e-9);
        checkEye(*world);
    }

    void keysDownAStreetStayInIt()
    {
        const auto world =
            film(QString(R"([{"kind": "keys", "keys": [{"at_s": 0, "eye": "%1,2", "target": "%2,2"},
        {"at_s": 5, "eye": "%2,2", "target": "%3,2"}, {"at_s": 10, "eye": "%3,2", "target": "%4,2"}]}])")
                     .arg(spot({-50, 0}), spot({0, 0}), spot({50, 0}), spot({100, 0})));
        for (int step = 0; step < 100; ++step)
            COMPARE_NEAR(world->at(step / 10.0).pose.eye().z, 2, 0.01);
        COMPARE_NEAR(world->at(5.1).pose.eye().x, 1, 0.1); // it does not rest at the middle key
    }

    void noShotEntersAWallOrJumps()
    {
        QRandomGenerator random(18);
        const auto anywhere = [&] {
            return spot({random.bounded(340.0) - 150, random.bounded(280.0) - 140});
        };
        const auto anyShot = [&]() -> QString {
            switch (random.bounded(4)) {
            case 0:
                return QString(R"({"kind": "orbit", "around": "%1"})").arg(anywhere());
            case 1:
                return QString(
                           R"({"kind": "orbit", "around": "%1", "elevation_deg": 0, "distance_m": 25, "sweep_deg": 200})")
                    .arg(anywhere());
            case 2:
                return QString(R"({"kind": "drive", "from_m": %1, "seconds": 9})")
                    .arg(random.bounded(500));
            default:
                return QString(
                           R"({"kind": "keys", "keys": [{"at_s": 0, "eye": "%1,2", "target": "%2,9"}, {"at_s": 15, "eye": "%3,5", "target": "%2,9"}]})")
                    .arg(anywhere(), anywhere(), anywhere());
            }
        };
        for (int round = 0; round < 12; ++round)
            checkEye(*film('['
                           + QStringList{anyShot(), anyShot(), anyShot()}.join(
                               R"(, {"kind": "flight", "seconds": 12}, )")
                           + ']'));
    }

    void aShotHasItsOwnSkyAndAFlightMovesTheSun()
    {
        const auto world = film(
            R"([{"kind": "card", "seconds": 2, "time": "2026-06-21T08:00", "weather": "fog", "labels": false},
        {"kind": "flight", "seconds": 4}, {"kind": "orbit", "seconds": 2, "time": "2026-06-21T12:00"}, {"kind": "orbit"}])");
        const app::PictureSettings usual{.time = app::toTownTime("2026-03-01T15:00"),
                                         .weather = scene::Weather::Rain};
        const auto at = [&](double timeS) { return pictureAt(*world, usual, world->at(timeS)); };
        QCOMPARE(app::toText(at(1).time), "2026-06-21T08:00");
        QCOMPARE(app::toText(at(4).time), "2026-06-21T10:00");
        QVERIFY(at(4).weather == scene::Weather::Fog && !at(4).showsLabels);
        QCOMPARE(at(9), usual);
    }

    void theVehicleJumpsOnlyBetweenSpells()
    {
        const auto world = film(
            R"([{"kind": "drive", "seconds": 6}, {"kind": "card", "seconds": 3}, {"kind": "drive", "from_m": 400, "seconds": 6}])");
        const osm::Box town = world->town->crop.bounds();
        QCOMPARE(world->tour->spellAt(7, town), (tour::Spell{0, 9, true}));
        QCOMPARE(world->tour->spellAt(9, town), (tour::Spell{9, 15, true}));
    }

    void anyTourFitsAnyLengthAtItsOwnPace_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<double>("fitS");
        for (const int kind : {0, 1, 2, 3}) {
            for (const double fitS : {1.0, 7.0, 15.5, 45.0, 100.0, 900.0})
                QTest::addRow("kind %d in %g s", kind, fitS) << kind << fitS;
        }
    }

    void anyTourFitsAnyLengthAtItsOwnPace()
    {
        QFETCH(int, kind);
        QFETCH(double, fitS);
        app::WorldSettings settings = m_settings;
        settings.tour.kind = tour::TourOptions::Kind(kind);
        settings.fitS = fitS;
        const auto world = app::buildWorld(settings, m_usual);
        COMPARE_NEAR(world->tour->durationS(), fitS, 1e-6);

        const auto drive = world->drives->with({});
        for (const tour::PhaseSpan &span : world->phases()) {
            const tour::Moment moment = world->at(span.startS + span.durationS / 2);
            if (span.phase == tour::Phase::Drive)
                COMPARE_NEAR(moment.speedMps, drive->at(drive->timeAtS(moment.progressM)).speedMps,
                             0.5);
        }
        settings.shots = world->shots;
        QCOMPARE(app::buildWorld(settings, world)->shots, world->shots);
    }

    void aRouteOfOnesOwnIsFittedFromItsStartToItsEnd()
    {
        app::WorldSettings settings = m_settings;
        for (const osm::Vec2 stop : {osm::Vec2{-110, -120}, {120, -110}, {110, 120}, {-120, 110}})
            settings.via.push_back({m_usual->town->projection().toLatLon(stop)});
        settings.fitS = 40;
        const auto world = app::buildWorld(settings, m_usual);
        QCOMPARE_LT(world->at(world->phases()[2].startS).progressM, 1);
        COMPARE_NEAR(world->at(39.99).progressM, world->route->lengthM, 1);
    }

    void highlightsShowTheCathedralAndAStreet()
    {
        app::WorldSettings settings = m_settings;
        settings.tour.kind = tour::TourOptions::Kind::Highlights;
        const auto world = app::buildWorld(settings, m_usual);
        const app::Shots &shots = world->shots;
        QVERIFY(!shots.front().around && shots.front().caption == "Ansby");
        QCOMPARE(app::toText(shots.at(2).around.value()), m_cathedral);
        QCOMPARE(std::ranges::count(shots, "St. Ansgar", &app::Shot::caption), 1);
        QCOMPARE_GE(std::ranges::count(shots, app::Shot::Kind::Drive, &app::Shot::kind), 1);
        QCOMPARE(shots.back().kind, app::Shot::Kind::Card);
        checkEye(*world);
    }

    void aTownWithNothingToShowStillHasHighlights()
    {
        app::WorldSettings settings{testing::fixturePath("cases/courtyard.osm")};
        settings.tour.kind = tour::TourOptions::Kind::Highlights;
        settings.fitS = 45;
        COMPARE_NEAR(app::buildWorld(settings)->tour->durationS(), 45, 1e-6);
    }

    void aBadShotIsNamedByNumberAndKey_data()
    {
        QTest::addColumn<QString>("shot");
        QTest::addColumn<QString>("key");
        const QString view =
            QString(R"("eye": "%1,9", "target": "%2,9")").arg(spot({0, 0}), spot({50, 0}));
        QTest::newRow("no object") << "7" << "kind";
        QTest::newRow("kind") << R"({"kind": "zoom"})" << "kind";
        QTest::newRow("last flight") << R"({"kind": "flight"})" << "kind";
        QTest::newRow("typo") << R"({"kind": "card", "secs": 3})" << "secs";
        QTest::newRow("of another kind") << R"({"kind": "orbit", "from_m": 3})" << "from_m";
        QTest::newRow("no time") << R"({"kind": "card", "seconds": 0})" << "seconds";
        QTest::newRow("weather") << R"({"kind": "card", "weather": "hail"})" << "weather";
        QTest::newRow("caption") << R"({"kind": "card", "caption": {}})" << "caption";
        QTest::newRow("no id") << R"({"kind": "orbit", "around": "dome"})" << "around";
        QTest::newRow("not there") << R"({"kind": "orbit", "around": "way/99999"})" << "around";
        QTest::newRow("longitude first")
            << R"({"kind": "orbit", "around": "17.7,59.6"})" << "around";
        QTest::newRow("past the end") << R"({"kind": "drive", "to_m": 99999})" << "to_m";
        QTest::newRow("backward") << R"({"kind": "drive", "from_m": 90, "to_m": 20})" << "to_m";
        QTest::newRow("no keys") << R"({"kind": "keys"})" << "keys";
        QTest::newRow("out of order")
            << QString(R"({"kind": "keys", "keys": [{"at_s": 2, %1}, {"at_s": 1, %1}]})").arg(view)
            << R"(keys": Key 2, "at_s)";
        QTest::newRow("far key")
            << R"({"kind": "keys", "keys": [{"at_s": 1, "eye": "0,0,9", "target": "0,1,9"}]})"
            << "keys";
    }

    void aBadShotIsNamedByNumberAndKey()
    {
        QFETCH(QString, shot);
        QFETCH(QString, key);
        const QString message =
            testing::errorOf([&] { film(R"([{"kind": "card"}, )" + shot + ']'); });
        QVERIFY2(message.startsWith("Shot 2, \"" + key + '"'), qPrintable(message));
    }

    // This fixture never changes: every later release must open it whole.
    void formatTwoIsSavedAsItWasRead()
    {
        const QString path = testing::fixturePath("tours/format-2.tour.json");
        const app::Settings settings = app::loadTour(path);
        QCOMPARE(saveShots(settings.world.shots),
                 QJsonDocument::fromJson(testing::readFile(path))["shots"].toArray());
        QCOMPARE(settings.world.via.at(1).name, "Gården, a=b");
        QCOMPARE(settings.world.fitS, 45);
        QCOMPARE(settings.filmFiles(), QStringList({testing::fixturePath("tours/logo.svg"),
                                                    testing::fixturePath("tours/song.mp3")}));
        app::saveTour(settings, testing::scratchPath("two.tour.json"));
        QCOMPARE(app::loadTour(testing::scratchPath("two.tour.json")), settings);
    }

    void formatOneIsSavedAsFormatTwo()
    {
        const app::Settings old =
            app::loadTour(testing::fixturePath("released/1413a3c/ride.tour.json"));
        app::saveTour(old, testing::scratchPath("migrated.tour.json"));
        QCOMPARE(QJsonDocument::fromJson(
                     testing::readFile(testing::scratchPath("migrated.tour.json")))["format"],
                 2);
        QCOMPARE(app::loadTour(testing::scratchPath("migrated.tour.json")), old);
    }
};

TOWNTOUR_TEST(ShotsTest)
#include "shots_test.moc"
