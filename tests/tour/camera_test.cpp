#include "tests/support/test.h"
#include "tests/support/towns.h"
#include "tests/tour/offenses.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"

class CameraTest : public QObject {
    Q_OBJECT

    /// A valley that runs east and climbs by a tenth, between walls of 45 degrees.
    class Valley : public osm::Elevation {
    public:
        double heightAt(osm::Vec2 point) const override
        {
            return 400 + 0.1 * std::clamp(point.x, -2000.0, 2000.0)
                   + std::min(std::hypot(point.y, 60) - 60, 1500.0);
        }
    };

    /// A lane 5 m wide between tall houses, with a right angle at the origin.
    static testing::OsmDocument alley()
    {
        testing::OsmDocument town;
        town.line({{-200, 0}, {0, 0}, {0, 200}}, {{"highway", "residential"}, {"width", "4"}});
        for (const osm::Box &block :
             {osm::Box{{-200, 2.5}, {-2.5, 200}}, osm::Box{{-200, -20}, {20, -2.5}},
              osm::Box{{2.5, -2.4}, {20, 200}}})
            town.box(block, {{"building", "yes"}, {"height", "40"}});
        return town;
    }

    static void verifyFilm(const testing::Stage &stage, const tour::Route &route,
                           const tour::TourOptions &options = {}, double leastVisible = 0.98)
    {
        const testing::Review review = testing::review(stage.tour(route, options), stage.town());
        QVERIFY2(review.safetyFaults().isEmpty() && review.visibleShare >= leastVisible,
                 qPrintable(review.toString()));
    }

private slots:
    void theEmbeddedTownIsWellFilmed()
    {
        const testing::Stage &stage = testing::Stage::embedded();
        const tour::Route route = stage.plan();
        QCOMPARE(testing::offenses(route, stage.clip()), QStringList());
        QCOMPARE(testing::repeatedSegments(route), 0);
        COMPARE_NEAR(route.lengthM, 1500, 500);
        verifyFilm(stage, route, {.chaseM = 15});
        verifyFilm(stage, route, {.chaseM = 80});

        const tour::Tour tour = stage.tour(route);
        const testing::Review review = testing::review(tour, stage.town());
        QCOMPARE(review.safetyFaults() + review.driveFaults(), QStringList());
        QCOMPARE_GE(review.visibleShare, 0.98);
        QCOMPARE_GE(review.housedShare60M, 0.85);
        COMPARE_NEAR(tour.at(10).pose.eye().z, 500, 1e-6);
        QCOMPARE(stage.tour(stage.plan()).at(77).pose, tour.at(77).pose);
    }

    void itMovesInAtABlindCorner_data()
    {
        QTest::addColumn<double>("chaseM");
        for (const int chaseM : {10, 30, 80, 150})
            QTest::addRow("%d m", chaseM) << double(chaseM);
    }

    void itMovesInAtABlindCorner()
    {
        QFETCH(double, chaseM);
        const testing::Stage stage(alley());
        verifyFilm(stage, stage.via({{-190, 0}, {0, 190}}), {.chaseM = chaseM});
    }

    void theLimitsHoldAtAnySpeed()
    {
        const testing::Stage stage(alley());
        for (const double speedKmh : {15, 300})
            verifyFilm(stage, stage.via({{-190, 0}, {0, 190}}), {.speedKmh = speedKmh});
    }

    void itSurvivesAUTurnInAnAlley()
    {
        const testing::Stage stage(alley());
        verifyFilm(stage, stage.via({{-190, 0}, {-60, 0}, {-180, 0}}));
    }

    void itFilmsAVeryShortRoute()
    {
        const testing::Stage stage(alley());
        verifyFilm(stage, stage.via({{-100, 0}, {-97, 0}}));
    }

    void aLongDriveIsOneSmoothFilmFromAnyMoment()
    {
        testing::OsmDocument town;
        osm::Polyline road;
        for (int i = 0; i <= 120; ++i)
            road.push_back({40.0 * i - 2400, 50 * std::sin(i / 3.0)});
        town.line(road, {{"highway", "primary"}});
        const testing::Stage stage(town, 200, std::make_shared<Valley>());
        const tour::Route route = stage.via({road.front(), road.back()});
        QCOMPARE_GT(route.lengthM, 4800);
        verifyFilm(stage, route);

        const tour::Tour played = stage.tour(route, {.kind = tour::TourOptions::Kind::Drive});
        tour::Moment before = played.at(10);
        for (double timeS = 10.1; timeS < played.durationS() - 10; timeS += 0.1) {
            const tour::Moment now = played.at(timeS);
            COMPARE_NEAR(now.speedMps, before.speedMps, 0.4);
            QCOMPARE_GT(now.speedMps, 2);
            QCOMPARE_LT(distance(now.pose.eye(), before.pose.eye()), 3);
            before = now;
        }
        const tour::Tour fresh = stage.tour(route, {.kind = tour::TourOptions::Kind::Drive});
        QCOMPARE(fresh.at(0.8 * fresh.durationS()).pose.eye(),
                 played.at(0.8 * played.durationS()).pose.eye());
    }

    void itDucksUnderABridge()
    {
        testing::OsmDocument town;
        town.line({{-200, 0}, {200, 0}}, {{"highway", "residential"}});
        town.line({{0, -150}, {0, -30}}, {{"highway", "primary"}});
        town.line({{0, -30}, {0, 30}},
                  {{"highway", "primary"}, {"bridge", "yes"}, {"layer", "1"}, {"width", "24"}});
        town.line({{0, 30}, {0, 150}}, {{"highway", "primary"}});
        const testing::Stage stage(town);
        QVERIFY(!testing::gathered(stage.town()).decks.empty());
        verifyFilm(stage, stage.via({{-190, 0}, {190, 0}}), {}, 1);
        verifyFilm(stage, stage.via({{0, -140}, {0, 140}}), {}, 1);
    }

    void itSeesPastTrees()
    {
        testing::OsmDocument town;
        town.line({{-200, 0}, {200, 0}}, {{"highway", "residential"}});
        for (const double x : {-15, 0, 15}) {
            town.node({x, -5.5}, {{"natural", "tree"}, {"height", "16"}, {"diameter_crown", "14"}});
        }
        const testing::Stage stage(town);
        QCOMPARE(testing::gathered(stage.town()).trees.size(), 3U);
        const tour::Tour tour = stage.tour(stage.via({{-190, 0}, {190, 0}}));
        QCOMPARE_GE(testing::review(tour, stage.town()).leaflessShare, 0.98);
    }

    void theEyeStaysOutOfATowerOverTheRoad()
    {
        testing::OsmDocument town;
        town.line({{-200, 0}, {200, 0}}, {{"highway", "residential"}, {"tunnel", "yes"}});
        town.box({{-20, -20}, {20, 20}}, {{"building", "yes"}, {"height", "90"}});
        const testing::Stage stage(town);
        verifyFilm(stage, stage.via({{-190, 0}, {190, 0}}), {}, 0.2);
    }

    void theDescentClearsATowerBehindTheStart()
    {
        testing::OsmDocument town;
        town.line({{0, 0}, {200, 0}}, {{"highway", "residential"}});
        town.box({{-70, -60}, {-36, 60}}, {{"building", "yes"}, {"height", "200"}});
        for (const double radiusM : {100, 750}) {
            const testing::Stage stage(town, radiusM);
            verifyFilm(stage, stage.via({{0, 0}, {90, 0}}));
        }
    }

    void theEyeKeepsUpWithAClimbTooSteepForARoad()
    {
        testing::OsmDocument town;
        town.box({{100, 0}, {110, 10}}, {{"building", "yes"}});
        const testing::Stage stage(town, 400, std::make_shared<Valley>());
        const tour::Route route =
            stage.plan(stage.request(tour::RouteRequest::Kind::Track, {{0, 0}, {0, 300}}));
        verifyFilm(stage, route, {.chaseM = 15});
        QCOMPARE_GE(stage.tour(route).at(50).pose.elevationDeg, 0);
    }

    void itClimbsAValleyAndClearsItsWalls()
    {
        testing::OsmDocument town;
        town.line({{-300, 0}, {300, 0}}, {{"highway", "residential"}});
        const testing::Stage stage(town, 400, std::make_shared<Valley>());
        const tour::Route route = stage.via({{-290, 0}, {290, 0}});
        verifyFilm(stage, route);

        const tour::Tour tour = stage.tour(route);
        const tour::Moment climbing = tour.at(50);
        COMPARE_NEAR(climbing.vehicle.z, 400 + 0.1 * climbing.vehicle.x, 0.3);
        COMPARE_NEAR(climbing.vehicleForward.z, 0.1, 0.01);
        for (int second = 0; second < 20; ++second) {
            const tour::Pose pose = tour.at(second).pose;
            const auto hit = stage.obstacles().pick(pose.eye(), pose.target - pose.eye());
            COMPARE_NEAR(distance(hit->point, pose.target), 0, 1);
        }
    }
};

TOWNTOUR_TEST(CameraTest)
#include "camera_test.moc"
