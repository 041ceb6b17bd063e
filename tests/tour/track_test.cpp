#include "osm/base/random.h"
#include "tests/support/test.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"
#include "tour/track/track.h"

class TrackTest : public QObject {
    Q_OBJECT

    using Kind = tour::RouteRequest::Kind;

    const testing::Stage m_grid{testing::gridTown(6), 600};

    tour::Route follow(const osm::Polyline &track) const
    {
        return m_grid.plan(m_grid.request(Kind::Track, track));
    }

    /// A fix every 1.5 m, each up to 4 m astray, with a long wait on the way.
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
                fix(point, 4);
                for (int wait = 0; step == steps / 2 && wait < 300; ++wait)
                    fix(point, 10);
            }
        }
        return fixes;
    }

    static tour::Route withoutEnds(const tour::Route &route, double hiddenM)
    {
        return route.only({route.withoutEnds({0, route.lengthM}, hiddenM)});
    }

private slots:
    void theFrameHoldsTheTrack()
    {
        const osm::Projection projection({-17, 179.999});
        const auto frame = [&](const osm::Polyline &line) {
            std::vector<osm::LatLon> track;
            for (const osm::Vec2 point : line)
                track.push_back(projection.toLatLon(point));
            const auto [center, radiusM] =
                tour::frameTrack(track, 750, 200, [&](osm::LatLon place) {
                    return projection.toLocal(place).x > 800;
                });
            return atHeight(projection.toLocal(center), radiusM);
        };
        COMPARE_NEAR(distance(frame({{-400, 0}, {800, 0}}), {200, 0, 680}), 0, 1.1);
        COMPARE_NEAR(distance(frame({{0, 0}, {4, 0}}), {2, 0, 100}), 0, 0.01);
        COMPARE_NEAR(distance(frame({{0, 0}, {600, 0}, {900, 0}, {9000, 0}}), {900, 0, 750}), 0,
                     0.01);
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

    void aTrackThatLeavesTheMapIsDrivenWhole()
    {
        const tour::Route route = follow({{0, 250}, {0, 5000}, {3000, 5000}});
        COMPARE_NEAR(route.lengthM, 7750, 3);
        QVERIFY(route.warnings.value(0).startsWith("The map ends, so 7.5 km"));
    }

    void aTrackPastTheLimitIsCutWithAWarning()
    {
        const tour::Route route = follow({{0, 250}, {0, 260'000}, {260'000, 260'000}});
        COMPARE_NEAR(route.lengthM, 500'000, 3);
        QVERIFY(route.warnings.value(0).contains("cut to the limit of 500 km"));
    }

    void aTrackOutsideOrAtRestIsRefused()
    {
        QVERIFY(
            m_grid.refusal(m_grid.request(Kind::Track, {{0, 700}, {0, 900}})).contains("outside"));
        QVERIFY(m_grid.refusal(m_grid.request(Kind::Track, {{0, 0}, {0, 1}, {1, 0}}))
                    .contains("never moves"));
    }

    void theHiddenEndsLeaveNoTrace()
    {
        const tour::Route shown =
            withoutEnds(follow({{-170, -60}, {-60, -60}, {60, -60}, {60, 60}, {60, 170}}), 200);
        COMPARE_NEAR(shown.lengthM, 57, 3);
        for (const osm::Vec2 point : shown.centerline)
            QVERIFY(point.x > 29 && point.y < -29);
        QCOMPARE(shown.turns.size(), 2U);
        COMPARE_NEAR(shown.turns[0].atM, 29, 3);
    }

    void aGapHidesNothingAndHasNoWays()
    {
        tour::RouteRequest request =
            m_grid.request(Kind::Track, {{-170, -60}, {-120, -60}, {-60, 0}, {60, 0}, {170, 0}});
        request.afterGaps = {2};
        const tour::Route route = m_grid.plan(request);
        QCOMPARE(route.ways.size(), 2U);
        COMPARE_NEAR(withoutEnds(route, 100).pointAt(0).x, -10, 4);
    }
};

TOWNTOUR_TEST(TrackTest)
#include "track_test.moc"
