#include "osm/base/error.h"
#include "osm/base/random.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"
#include "tour/route/track.h"

#include <QStringEncoder>

class TrackTest : public QObject {
    Q_OBJECT

    using Kind = tour::RouteRequest::Kind;

    const testing::Stage m_grid{testing::gridTown(6), 600};

    tour::Route follow(const osm::Polyline &track) const
    {
        return m_grid.plan(m_grid.request(Kind::Track, track));
    }

    /// A fix every 1.5 m, each up to 4 m astray, with a long wait and a wild fix on the way.
    static osm::Polyline recorded(const osm::Polyline &line)
    {
        osm::Random random(5);
        osm::Polyline fixes;
        const auto fix = [&](osm::Vec2 point, double errorM) {
            fixes.push_back(point
                            + osm::directionOf(random.between(0, 360)) * random.between(0, errorM));
        };
        for (std::size_t i = 1; i < line.size(); ++i) {
            const int steps = int(distance(line[i - 1], line[i]) / 1.5);
            for (int step = 0; step <= steps; ++step) {
                const osm::Vec2 point = mix(line[i - 1], line[i], double(step) / steps);
                fix(step == 20 ? point + osm::Vec2{90, 90} : point, 4);
                for (int wait = 0; step == steps / 2 && wait < 300; ++wait)
                    fix(point, 10);
            }
        }
        return fixes;
    }

private slots:
    void filesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain =
            "<gpx version='1.1' xmlns='http://www.topografix.com/GPX/1/1'>"
            "<wpt lat='9' lon='9'/><trk><trkseg><trkpt lat='1.5' lon='-2'><ele>3</ele></trkpt>"
            "<trkpt lat='1.75' lon='-2.5'/></trkseg></trk></gpx>";
        QTest::newRow("1.1") << plain;
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain)));
        QTest::newRow("Latin-1") << "<?xml version='1.0' encoding='ISO-8859-1'?><!--\xE5-->"
                                        + plain;
        QTest::newRow("padded") << plain + QByteArray(9, '\0');
        QTest::newRow("1.0 route") << QByteArray(
            "<gpx version='1.0'><rte>"
            "<rtept lon='-2' lat=' 1.5 '/><rtept lat='+1.75' lon='-25e-1'/></rte></gpx>");
        QTest::newRow("segments and a route") << QByteArray(
            "<g:gpx xmlns:g='g'><g:rte>"
            "<g:rtept lat='7' lon='7'/><g:rtept lat='8' lon='8'/></g:rte><g:trk><g:trkseg>"
            "<g:trkpt lat='1.5' lon='-2'><undeclared:hr>90</undeclared:hr></g:trkpt></g:trkseg>"
            "<g:trkseg/><g:trkseg><g:trkpt lat='1.75' lon='-2.5'/></g:trkseg></g:trk></g:gpx>");
    }

    void filesAreReadAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(tour::readTrack(testing::writeFile("track.gpx", content)),
                 (std::vector<osm::LatLon>{{1.5, -2}, {1.75, -2.5}}));
    }

    void badFilesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *cause, const QByteArray &content) {
            QTest::newRow(cause) << content;
        };
        row("empty", "");
        row("not a GPX file", "<kml/>");
        row("not valid GPX", "<gpx><trk></gpx>");
        row("cut short", "<gpx><trkpt lat='1' lon='2'/><trkpt lat='1' lon='3'/>");
        row("no track or route", "<gpx><wpt lat='1' lon='2'/><wpt lat='1' lon='3'/></gpx>");
        row("lat=\"1,5\"", "<gpx><trkpt lat='1,5' lon='2'/></gpx>");
        row("lat=\"91\"", "<gpx><trkpt lat='91' lon='2'/></gpx>");
        row("lon=\"nan\"", "<gpx><trkpt lat='1' lon='nan'/></gpx>");
    }

    void badFilesAreRefused()
    {
        QFETCH(QByteArray, content);
        const QString message =
            testing::errorOf([&] { tour::readTrack(testing::writeFile("bad.gpx", content)); });
        QVERIFY(message.contains("bad.gpx"));
        QVERIFY2(message.contains(QTest::currentDataTag()), qPrintable(message));
    }

    void theFrameHoldsTheTrack()
    {
        const osm::Projection projection({-17, 179.999});
        const auto frame = [&](const osm::Polyline &line) {
            std::vector<osm::LatLon> track;
            for (const osm::Vec2 point : line)
                track.push_back(projection.toLatLon(point));
            const auto [center, radiusM] = tour::frameTrack(track);
            return atHeight(projection.toLocal(center), radiusM);
        };
        COMPARE_NEAR(distance(frame({{-400, 0}, {800, 0}}), {200, 0, 680}), 0, 1.1);
        COMPARE_NEAR(distance(frame({{0, 0}, {4, 0}}), {2, 0, 100}), 0, 0.01);
        COMPARE_NEAR(distance(frame({{0, 0}, {9000, 0}, {9000, 9000}}), {9000, 0, 3000}), 0, 0.01);
    }

    void aRecordingOnTheStreetsIsPutBackOnThem()
    {
        const osm::Polyline truth{{-170, -60}, {60, -60}, {60, 170}};
        const tour::Route route = follow(recorded(truth));
        COMPARE_NEAR(route.lengthM, 460, 15);
        for (const osm::Vec2 point : route.centerline)
            QCOMPARE_LT(testing::distanceToLineM(point, truth), 0.1);
        QCOMPARE(route.ways.size(), 2U);
        QCOMPARE(route.warnings, QStringList());
    }

    void aRecordingOffTheStreetsIsSmoothed()
    {
        const osm::Polyline truth{{-200, 250}, {100, 250}, {100, 450}};
        const tour::Route route = follow(recorded(truth));
        COMPARE_NEAR(route.lengthM, 500, 20);
        for (const osm::Vec3 &point : route.path)
            QCOMPARE_LT(testing::distanceToLineM(point.xy(), truth), 7);
        QVERIFY(route.ways.empty());
        const testing::Review review = testing::review(m_grid.tour(route), m_grid.town());
        QCOMPARE(review.safetyFaults() + review.driveFaults(), QStringList());
    }

    void aSparseTrackFollowsTheRoadsBetweenItsPoints()
    {
        const tour::Route route = follow({{-150, -60}, {-60, 30}, {30, 120}});
        COMPARE_NEAR(osm::length(route.centerline), 360, 0.1);
    }

    void aTrackOutAndBackKeepsBothWays()
    {
        COMPARE_NEAR(follow(recorded({{-170, 0}, {150, 0}, {-100, 0}})).lengthM, 570, 45);
    }

    void aTrackThatLeavesIsCutWithAWarning()
    {
        const tour::Route route = follow({{0, 250}, {0, 5000}, {10, 590}});
        COMPARE_NEAR(route.lengthM, 350, 0.5);
        QVERIFY(route.warnings.value(0).contains("cut"));
    }

    void aTrackOutsideOrAtRestIsRefused()
    {
        QVERIFY(
            m_grid.refusal(m_grid.request(Kind::Track, {{0, 700}, {0, 900}})).contains("outside"));
        QVERIFY(m_grid.refusal(m_grid.request(Kind::Track, {{0, 0}, {0, 1}, {1, 0}}))
                    .contains("never moves"));
    }
};

TOWNTOUR_TEST(TrackTest)
#include "track_test.moc"
