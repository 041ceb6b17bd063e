#include "osm/base/random.h"
#include "tests/support/files.h"
#include "tests/support/swept_towns.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"
#include "tests/tour/offenses.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"
#include "tests/tour/traffic_review.h"
#include "tour/track/track.h"

class TownsFullTest : public QObject {
    Q_OBJECT

    using Kind = tour::RouteRequest::Kind;

    static testing::Review reviewed(const testing::Stage &stage, const tour::Route &route,
                                    double chaseM)
    {
        const testing::Review review =
            testing::review(stage.tour(route, {.chaseM = chaseM}), stage.town());
        qInfo("%.0f m route at %.0f m: %s", route.lengthM, chaseM, qPrintable(review.toString()));
        return review;
    }

    static testing::Stage stageOfRow()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        return testing::Stage({.path = path, .terrain = terrain});
    }

    static bool hasRoads(const osm::Clip &clip)
    {
        return std::ranges::any_of(
            clip.lines, [](const osm::LineFeature &line) { return line.tags.has("highway"); });
    }

private slots:
    void initTestCase()
    {
        if (testing::outsideClips().isEmpty())
            QSKIP("TOWNTOUR_TOWNS is not set");
    }

    void theScenicDriveIsLegalAndWellFilmed_data() { testing::addSweptTowns(); }

    void theScenicDriveIsLegalAndWellFilmed()
    {
        const auto stage = stageOfRow();
        const tour::Route route = stage.plan();
        QCOMPARE(route.lengthM > 100, hasRoads(stage.clip()));
        if (route.travel == osm::Travel::Car)
            QCOMPARE(testing::offenses(route, stage.clip()), QStringList());
        QCOMPARE(testing::repeatedSegments(route), 0);
        QCOMPARE_LE(route.lengthM, 2000);
        for (const double chaseM : {15, 30, 80}) {
            const testing::Review review = reviewed(stage, route, chaseM);
            QCOMPARE(review.safetyFaults(), QStringList());
            QCOMPARE_GE(review.visibleShare, 0.98);
            if (!route.path.empty())
                QCOMPARE_LE(review.steepestElevationDeg, 60);
            if (chaseM == 30 && QStringList{"london", "porto"}.contains(QTest::currentDataTag())) {
                QCOMPARE(review.driveFaults(), QStringList());
                QCOMPARE_GE(review.housedShare25M, 0.85);
                QCOMPARE_GE(route.lengthM, 1000);
            }
        }
    }

    void trafficIsWithoutFault_data() { testing::addSweptTowns(); }

    void trafficIsWithoutFault()
    {
        const auto stage = stageOfRow();
        const testing::TrafficReview review = testing::reviewTraffic({stage, stage.plan()});
        qInfo() << review.sightings;
        QCOMPARE(review.faults.join('\n'), QString());
    }

    void nineInTenMappedThingsAreDrawnAndTheRestReported_data() { testing::addSweptTowns(); }

    void nineInTenMappedThingsAreDrawnAndTheRestReported()
    {
        const auto stage = stageOfRow();
        const osm::Crop &crop = stage.town().crop;
        std::set<osm::OsmId> drawn;
        std::set<osm::OsmId> reported;
        for (const osm::CellId id : cellsTouching(crop.bounds().grown(100))) {
            const auto cell = stage.town().atlas->cell(id);
            for (const osm::Prop &prop : cell->props)
                drawn.insert(prop.kind->name == "house_number" ? osm::OsmId()
                                                               : prop.id.value_or(osm::OsmId()));
            for (const osm::LocatedProblem &found : cell->problems)
                reported.insert(found.problem.id);
        }
        std::array<int, 2> counts{}; // of those that are not drawn, and that are
        for (const auto &[id, tags, position] : stage.clip().points) {
            if (!crop.contains(position)
                || !(tags["amenity"] == "bench"
                     || tags.isAnyOf("highway", {"bus_stop", "traffic_signals"})
                     || tags["railway"] == "tram_stop" || (tags.isSet("shop") && tags.has("name"))))
                continue;
            ++counts[drawn.contains(id)];
            QVERIFY2(drawn.contains(id) || reported.contains(id), qPrintable(id.toString()));
        }
        qInfo("%d drawn, %d reported", counts[1], counts[0]);
        QCOMPARE_GE(counts[1], 9 * counts[0]);
    }

    void otherRoutesAreLegalAndSafe_data() { testing::addSweptTowns(); }

    void otherRoutesAreLegalAndSafe()
    {
        const auto stage = stageOfRow();
        if (!hasRoads(stage.clip()))
            QSKIP("The clip holds no roads");
        std::vector<tour::RouteRequest> requests{
            {.kind = Kind::Longest}, {.travel = osm::Travel::Bike}, {.travel = osm::Travel::Foot}};
        osm::Random random(7);
        for (int tries = 0; tries < 40 && requests.size() < 7; ++tries) {
            osm::Polyline points(3);
            for (osm::Vec2 &point : points)
                point = random.pick(stage.roads()).points[0].xy();
            if (stage.refusal(stage.request(Kind::Via, points)).isEmpty())
                requests.push_back(stage.request(Kind::Via, points));
        }
        // Stops on the scenic route can be reached, so these may not be refused.
        const tour::Route scenic = stage.plan();
        requests.push_back(stage.request(
            Kind::Via,
            {scenic.pointAt(0.1 * scenic.lengthM).xy(), scenic.pointAt(0.9 * scenic.lengthM).xy()},
            scenic.travel));
        QCOMPARE_GT(requests.size(), 4U);
        for (const tour::RouteRequest &request : requests) {
            const tour::Route route = stage.plan(request);
            QVERIFY(!route.path.empty());
            if (route.travel == osm::Travel::Car)
                QCOMPARE(testing::offenses(route, stage.clip()).join(", "), "");
            QCOMPARE(reviewed(stage, route, 30).safetyFaults(), QStringList());
        }
    }

    void anyCropIsWellFilmed_data() { testing::addSweptTowns(); }

    void anyCropIsWellFilmed()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        const auto whole = stageOfRow();
        QVERIFY(!whole.town().houses.empty());
        osm::Random random(11);
        for (const double radiusM : {100, 200, 300, 400, 500}) {
            const osm::Vec2 center = random.pick(whole.town().houses).center();
            const testing::Stage stage(
                {path, whole.town().projection().toLatLon(center), radiusM, terrain});
            const tour::Route route = stage.plan();
            if (route.travel == osm::Travel::Car)
                QCOMPARE(testing::offenses(route, stage.clip()).join(", "), "");
            for (const double chaseM : {30, 80}) {
                const testing::Review review = reviewed(stage, route, chaseM);
                QCOMPARE(review.safetyFaults(), QStringList());
                if (route.path.empty())
                    continue;
                // One footbridge can hide the car for more than 2% of a short drive.
                const double oneSecondShare = review.meanSpeedMps / route.lengthM;
                QCOMPARE_GE(review.visibleShare, 1 - std::max(0.02, oneSecondShare));
            }
        }
    }

    void aSparseMountainTrackFollowsTheRoad()
    {
        std::vector<osm::LatLon> track;
        const tour::Track read = tour::readTrack(testing::outsideFile("andorra.gpx"));
        for (const tour::Fix &fix : read.fixes)
            track.push_back(fix.place);
        const auto [center, radiusM] =
            tour::frameTrack(track, 750, 0, [](osm::LatLon) { return true; });
        const testing::Stage stage({testing::outsideFile("andorra.osm.pbf"), center, radiusM,
                                    testing::outsideFile("N42E001.hgt.zip")});
        const tour::Route route = stage.plan({.kind = Kind::Track, .points = track});
        QCOMPARE(route.warnings, QStringList());
        QVERIFY(!route.ways.empty());
        for (const osm::LatLon place : track) {
            const osm::Vec2 point = stage.town().projection().toLocal(place);
            QCOMPARE_LT(testing::distanceToLineM(point, route.centerline), 15);
        }
        for (const double chaseM : {15, 30, 80}) {
            const testing::Review review = reviewed(stage, route, chaseM);
            QCOMPARE(review.safetyFaults(), QStringList());
            QCOMPARE_GE(review.visibleShare, 0.98);
        }
    }

    void aPlannedClimbLosesNothingInTheCleaning()
    {
        const QString path = testing::outsideFile("andorra-climb.gpx");
        const tour::Track track = tour::readTrack(path);
        QCOMPARE(track.warnings, QStringList());
        QCOMPARE(std::ssize(track.fixes), testing::readFile(path).count("<trkpt"));
        QVERIFY(std::ranges::none_of(track.fixes, &tour::Fix::followsGap));
    }

    void theDrivingSideIsInferred_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isLeft");
        for (const char *name : {"london.osm.pbf", "singapore.osm.pbf"})
            QTest::newRow(name) << name << true;
        for (const char *name :
             {"porto.osm.pbf", "monaco.osm.pbf", "andorra.osm.pbf", "seattle.osm", "kallby.osm",
              "andorra-2025.osm.pbf", "liechtenstein.osm.pbf", "redon-overpass.osm"})
            QTest::newRow(name) << name << false;
    }

    void theDrivingSideIsInferred()
    {
        QFETCH(QString, name);
        QFETCH(bool, isLeft);
        const testing::Stage stage({.path = testing::outsideFile(name)});
        QCOMPARE(stage.town().drivingSide == osm::Side::Left, isLeft);
    }
};

TOWNTOUR_TEST(TownsFullTest)
#include "towns_full_test.moc"
