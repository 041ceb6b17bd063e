#include "scene/light/daylight.h"
#include "tests/support/test.h"

namespace {

scene::Sun sunOn(double latitudeDeg, const QString &solarTime)
{
    return scene::sunAt(latitudeDeg, QDateTime::fromString(solarTime + 'Z', Qt::ISODate));
}

} // namespace

class SunTest : public QObject {
    Q_OBJECT

private slots:
    // The worked example of Reda and Andreas, "Solar Position Algorithm for Solar Radiation
    // Applications" (NREL): Golden, Colorado, on 17 October 2003, at an hour angle of 11.106°.
    void matchesThePublishedExample()
    {
        const scene::Sun sun = sunOn(39.742476, "2003-10-17T12:44:25");
        COMPARE_NEAR(sun.elevationDeg, 90 - 50.11162, 0.15);
        COMPARE_NEAR(sun.azimuthDeg, 194.34024, 0.1);
    }

    void standsAsTheSeasonsDemand_data()
    {
        QTest::addColumn<double>("latitude");
        QTest::addColumn<QString>("time");
        QTest::addColumn<double>("elevation");
        QTest::addColumn<double>("azimuth");
        QTest::newRow("Berlin, midsummer") << 52.52 << "2026-06-21T12:00" << 60.92 << 180.0;
        QTest::newRow("Berlin, midwinter") << 52.52 << "2026-12-21T12:00" << 14.04 << 180.0;
        QTest::newRow("Sydney, north at noon") << -33.87 << "2026-06-21T12:00" << 32.69 << 0.0;
        QTest::newRow("midnight sun") << 69.65 << "2026-06-21T00:00" << 3.09 << 0.0;
        QTest::newRow("equinox sunset") << 0.0 << "2026-03-20T18:00" << 0.0 << 270.0;
    }

    void standsAsTheSeasonsDemand()
    {
        QFETCH(double, latitude);
        QFETCH(QString, time);
        QFETCH(double, elevation);
        QFETCH(double, azimuth);
        COMPARE_NEAR(sunOn(latitude, time).elevationDeg, elevation, 0.1);
        COMPARE_NEAR(osm::turnDeg(sunOn(latitude, time).azimuthDeg, azimuth), 0, 0.1);
    }

    void theDefaultIsAnAfternoonEverywhere()
    {
        for (int latitude = -80; latitude <= 80; latitude += 5) {
            const scene::Sun sun = scene::sunAt(latitude, scene::flatteringTime(latitude));
            COMPARE_NEAR(sun.elevationDeg, 30, 3);
            QCOMPARE_GT(sun.azimuthDeg, 180);
        }
    }

    void theLightNeverJumps()
    {
        for (double elevation = -30; elevation < 90; elevation += elevation < 10 ? 0.05 : 1) {
            const scene::Daylight now = scene::daylightOf({270, elevation});
            const scene::Daylight next = scene::daylightOf({270, elevation + 0.05});
            COMPARE_NEAR(distance(now.keyDirection * now.key.red, next.keyDirection * next.key.red),
                         0, 0.05);
            COMPARE_NEAR(now.skyLight.blue, next.skyLight.blue, 0.01);
        }
        QCOMPARE(scene::daylightOf({270, 20}).night, 0);
        QCOMPARE(scene::daylightOf({270, -8}).night, 1);
    }
};

TOWNTOUR_TEST(SunTest)
#include "sun_test.moc"
