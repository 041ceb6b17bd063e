#include "osm/base/error.h"
#include "osm/base/random.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/tour/offenses.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"
#include "tour/route/track.h"

#include <QFileInfo>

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

    static void addTowns()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("terrain");
        for (const QString &path : testing::outsideClips())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path << QString();
        for (const auto &[town, terrain] :
             {std::pair{"andorra", "N42E001.hgt.zip"}, {"monaco", "N43E007.hgt.zip"}}) {
            QTest::addRow("%s-hills", town) << testing::outsideFile(town + QString(".osm.pbf"))
                                            << testing::outsideFile(terrain);
        }
        QTest::newRow("densest-of-embedded") << testing::embeddedTownPath() << QString();
    }

    static std::optional<testing::Stage> stageOfRow()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        try {
            return testing::Stage({.path = path, .terrain = terrain});
        } catch (const osm::Error &) {
            return {};
        }
    }

private slots:
    void initTestCase()
    {
        if (testing::outsideClips().isEmpty())
            QSKIP("TOWNTOUR_TOWNS is not set");
    }

    void theScenicDriveIsLegalAndWellFilmed_data() { addTowns(); }

    void theScenicDriveIsLegalAndWellFilmed()
    {
        const auto stage = stageOfRow();
        if (!stage)
            QSKIP("The clip holds no town");
        const tour::Route route = stage->plan();
        if (route.travel == osm::Travel::Car)
            QCOMPARE(testing::offenses(route, stage->clip()), QStringList());
        QCOMPARE(testing::repeatedSegments(route), 0);
        QCOMPARE_LE(route.lengthM, 2000);
        for (const double chaseM : {15, 30, 80}) {
            const testing::Review review = reviewed(*stage, route, chaseM);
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

    void otherRoutesAreLegalAndSafe_data() { addTowns(); }

    void otherRoutesAreLegalAndSafe()
    {
        const auto stage = stageOfRow();
        if (!stage || stage->town().roads.empty())
            QSKIP("The clip holds no roads");
        std::vector<tour::RouteRequest> requests{
            {.kind = Kind::Longest}, {.travel = osm::Travel::Bike}, {.travel = osm::Travel::Foot}};
        osm::Random random(7);
        for (int tries = 0; tries < 40 && requests.size() < 7; ++tries) {
            osm::Polyline points(3);
            for (osm::Vec2 &point : points)
                point = random.pick(stage->town().roads).points[0].xy();
            if (stage->refusal(stage->request(Kind::Via, points)).isEmpty())
                requests.push_back(stage->request(Kind::Via, points));
        }
        for (const tour::RouteRequest &request : requests) {
            const tour::Route route = stage->plan(request);
            if (route.travel == osm::Travel::Car)
                QCOMPARE(testing::offenses(route, stage->clip()).join(", "), "");
            QCOMPARE(reviewed(*stage, route, 30).safetyFaults(), QStringList());
        }
    }

    void anyCropIsWellFilmed_data() { addTowns(); }

    void anyCropIsWellFilmed()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        const auto whole = stageOfRow();
        if (!whole || whole->town().roads.empty() || whole->town().buildings.empty())
            QSKIP("The clip lacks houses or roads");
        osm::Random random(11);
        for (const double radiusM : {100, 200, 300, 400, 500}) {
            const osm::Vec2 center = random.pick(whole->town().buildings).outline[0].outer[0];
            const testing::Stage stage(
                {path, whole->town().projection.toLatLon(center), radiusM, terrain});
            const tour::Route route = stage.plan();
            if (route.travel == osm::Travel::Car)
                QCOMPARE(testing::offenses(route, stage.clip()).join(", "), "");
            for (const double chaseM : {30, 80}) {
                const testing::Review review = reviewed(stage, route, chaseM);
                QCOMPARE(review.safetyFaults(), QStringList());
                QCOMPARE_GE(review.visibleShare, route.path.empty() ? 0 : 0.98);
            }
        }
    }

    void aSparseMountainTrackFollowsTheRoad()
    {
        const auto track = tour::readTrack(testing::outsideFile("andorra.gpx"));
        const auto [center, radiusM] = tour::frameTrack(track);
        const testing::Stage stage({testing::outsideFile("andorra.osm.pbf"), center, radiusM,
                                    testing::outsideFile("N42E001.hgt.zip")});
        const tour::Route route = stage.plan({.kind = Kind::Track, .points = track});
        QCOMPARE(route.warnings, QStringList());
        QVERIFY(!route.ways.empty());
        for (const osm::LatLon place : track) {
            const osm::Vec2 point = stage.town().projection.toLocal(place);
            QCOMPARE_LT(testing::distanceToLineM(point, route.centerline), 15);
        }
        for (const double chaseM : {15, 30, 80}) {
            const testing::Review review = reviewed(stage, route, chaseM);
            QCOMPARE(review.safetyFaults(), QStringList());
            QCOMPARE_GE(review.visibleShare, 0.98);
        }
    }

    void theDrivingSideIsInferred_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isLeft");
        for (const char *name : {"london.osm.pbf", "singapore.osm.pbf"})
            QTest::newRow(name) << name << true;
        for (const char *name : {"porto.osm.pbf", "monaco.osm.pbf", "andorra.osm.pbf",
                                 "seattle.osm", "kallby.osm", "redon-overpass.osm"})
            QTest::newRow(name) << name << false;
    }

    void theDrivingSideIsInferred()
    {
        QFETCH(QString, name);
        QFETCH(bool, isLeft);
        const testing::Stage stage({.path = testing::outsideFile(name)});
        QCOMPARE(stage.town().navigation.drivingSide == osm::Side::Left, isLeft);
    }
};

TOWNTOUR_TEST(TownsFullTest)
#include "towns_full_test.moc"
