#include "osm/base/random.h"
#include "osm/geometry/polygon.h"
#include "tests/support/test.h"
#include "tour/track/clean_fixes.h"
#include "tour/track/steps.h"

using osm::Vec2;

namespace {

/// Makes up a recording, in local meters.
struct Rider {
    explicit Rider(int seed = 1) : random(seed) { log(); }

    void log(double errorM = 0)
    {
        const Vec2 error = osm::directionOf(random.between(0, 360)) * random.between(0, errorM);
        fixes.push_back({projection.toLatLon(at + error), nowS});
    }

    Rider &ride(const osm::Polyline &corners, double speedMps = 5, double everyS = 2,
                double errorM = 0)
    {
        for (const Vec2 corner : corners) {
            const Vec2 from = at;
            if (distance(from, corner) < 0.01)
                continue;
            const int steps = std::max(1, int(distance(from, corner) / speedMps / everyS));
            for (int step = 1; step <= steps; ++step) {
                nowS += distance(from, corner) / steps / speedMps;
                at = mix(from, corner, double(step) / steps);
                log(errorM);
            }
        }
        return *this;
    }

    Rider &rest(double seconds, double everyS)
    {
        const Vec2 place = at;
        const double pull = std::exp(-everyS / 40);
        for (const double endS = nowS + seconds; nowS < endS; log()) {
            nowS += everyS;
            at = place + (at - place) * pull
                 + osm::directionOf(random.between(0, 360))
                       * random.between(0, 6 * std::sqrt(everyS));
        }
        at = place;
        return *this;
    }

    Rider &withoutTimes()
    {
        for (tour::Fix &fix : fixes)
            fix.timeS.reset();
        return *this;
    }

    osm::Random random;
    osm::Projection projection{{50, 10}};
    Vec2 at;
    double nowS = 1e9;
    tour::Fixes fixes;
};

double riddenM(const tour::Fixes &fixes)
{
    double sumM = 0;
    for (std::size_t i = 1; i < fixes.size(); ++i)
        sumM += fixes[i].followsGap ? 0 : tour::metersBetween(fixes[i - 1], fixes[i]);
    return sumM;
}

} // namespace

class CleanFixesTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasRiddenSurvives_data()
    {
        QTest::addColumn<tour::Fixes>("fixes");
        const osm::Polyline spur{{300, 0}, {300, 120}, {300, 0}, {600, 0}};
        const osm::Polyline sparse{{20, 0}, {900, 0}, {900, 15}, {10, 15}, {10, 700}};
        Rider velodrome;
        Rider block;
        Rider walker;
        for (int lap = 0; lap < 12; ++lap) {
            velodrome.ride(osm::disc({0, -35}, 35, 24).outer, 9, 1);
            block.ride({{60, 0}, {60, 60}, {0, 60}, {0, 0}}, 6, 5);
            walker.ride({{60, 0}, {60, 60}, {0, 60}, {0, 0}}, 1.3, 1, 3);
        }
        QTest::newRow("detour") << Rider().ride(spur).fixes;
        QTest::newRow("detour without times") << Rider().ride(spur).withoutTimes().fixes;
        QTest::newRow("out and back") << Rider().ride({{500, 0}, {0, 0}}, 5, 1, 4).fixes;
        QTest::newRow("velodrome") << velodrome.fixes;
        QTest::newRow("round the block") << block.fixes;
        QTest::newRow("on foot round the block") << walker.fixes;
        QTest::newRow("slow climber") << Rider().ride({{200, 0}, {200, 200}}, 0.35, 5, 2).fixes;
        QTest::newRow("walk, then drive")
            << Rider().ride({{500, 0}}, 1.3).ride({{5000, 0}}, 35).ride({{5000, 200}}, 1.3).fixes;
        QTest::newRow("planned") << Rider().ride(sparse, 5, 1e6).fixes;
        QTest::newRow("planned without times") << Rider().ride(sparse, 5, 1e6).withoutTimes().fixes;
        QTest::newRow("planned spur") << Rider()
                                             .ride({{300, 0}})
                                             .ride({{300, 200}, {300, 0}}, 5, 1e6)
                                             .ride({{600, 0}})
                                             .withoutTimes()
                                             .fixes;
        tour::Fixes reversed = Rider().ride(spur).fixes;
        std::ranges::reverse(reversed);
        QTest::newRow("reversed with its times") << reversed;
        Rider setBack;
        setBack.ride({{900, 0}}).nowS -= 100;
        QTest::newRow("clock set back") << setBack.ride({{900, 900}}).fixes;
    }

    void whatWasRiddenSurvives()
    {
        QFETCH(tour::Fixes, fixes);
        tour::Fixes cleaned = fixes;
        QCOMPARE(tour::cleanFixes(cleaned), QStringList());
        QCOMPARE(cleaned.size(), fixes.size());
        QCOMPARE(riddenM(cleaned), riddenM(fixes));
    }

    void aStopAnywhereAddsNoDistance()
    {
        for (int seed = 1; seed <= 30; ++seed) {
            Rider rider(seed);
            const double stopM = std::array{0, 500, 1000}[seed % 3];
            rider.ride({{stopM, 0}})
                .rest(rider.random.between(300, 1800), seed % 2 ? 10 : 1)
                .ride({{1000, 0}});
            tour::cleanFixes(rider.fixes);
            QVERIFY2(std::abs(riddenM(rider.fixes) - 1000) < 70,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(riddenM(rider.fixes))));
        }
    }

    void aLeapAnywhereIsDropped()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            Rider rider(seed);
            rider.ride({{1000, 0}});
            const int count = 1 + seed % 3;
            const bool isTimed = seed % 4 != 0;
            const int first =
                isTimed && seed < 8 ? seed % 2 * (101 - count) : int(rider.random.between(8, 88));
            const double awayM = rider.random.between(150, 3000);
            for (int i = first; i < first + count; ++i)
                rider.fixes[i].place = rider.projection.toLatLon({i * 10.0, awayM});
            tour::cleanFixes(isTimed ? rider.fixes : rider.withoutTimes().fixes);
            QVERIFY2(std::ssize(rider.fixes) == 101 - count,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aFixFromYesterdayIsDropped()
    {
        Rider rider;
        rider.nowS += 86'400;
        rider.at = {-3000, 0};
        rider.ride({{-2000, 0}});
        QVERIFY(tour::cleanFixes(rider.fixes).value(0).contains("reached"));
        COMPARE_NEAR(riddenM(rider.fixes), 990, 5);
    }

    void aPauseIsAGapWithoutASegmentToSaySo()
    {
        Rider rider;
        rider.ride({{500, 0}}).ride({{9000, 0}}, 6, 1e6).ride({{9500, 0}});
        tour::cleanFixes(rider.fixes);
        COMPARE_NEAR(riddenM(rider.fixes), 1000, 5);
    }

    void aRideThatIsThereTwiceCountsOnce()
    {
        const tour::Fixes once = Rider().ride({{500, 0}}).fixes;
        tour::Fixes twice = once;
        twice.insert(twice.end(), once.begin(), once.end());
        tour::cleanFixes(twice);
        QCOMPARE(twice.size(), once.size());
    }
};

TOWNTOUR_TEST(CleanFixesTest)
#include "clean_fixes_test.moc"
