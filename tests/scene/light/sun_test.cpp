#include "osm/base/random.h"
#include "scene/light/daylight.h"
#include "tests/support/test.h"

namespace {

scene::Sun sunOn(double latitudeDeg, const QString &solarTime)
{
    return scene::sunAt({latitudeDeg, 0}, QDateTime::fromString(solarTime + 'Z', Qt::ISODate));
}

} // namespace

class SunTest : public QObject {
    Q_OBJECT

    /// The equations of NOAA's solar calculator, without refraction.
    static osm::Vec3 noaaSun(osm::LatLon place, const QDateTime &utc)
    {
        using osm::radians;
        const double t = (double(utc.toSecsSinceEpoch()) / 86400 + 2440587.5 - 2451545) / 36525;
        const double mean = radians(280.46646 + t * (36000.76983 + t * 0.0003032));
        const double anomaly = radians(357.52911 + t * (35999.05029 - 0.0001537 * t));
        const double e = 0.016708634 - t * (0.000042037 + 0.0000001267 * t);
        const double node = radians(125.04 - 1934.136 * t);
        const double longitude =
            mean
            + radians(std::sin(anomaly) * (1.914602 - 0.004817 * t)
                      + std::sin(2 * anomaly) * 0.019993 + std::sin(3 * anomaly) * 0.000289
                      - 0.00569 - 0.00478 * std::sin(node));
        const double tilt = radians(23.439291 - 0.0130042 * t + 0.00256 * std::cos(node));
        const double declination = std::asin(std::sin(tilt) * std::sin(longitude));
        const double y = std::pow(std::tan(tilt / 2), 2);
        const double lead = y * std::sin(2 * mean) - 2 * e * std::sin(anomaly)
                            + 4 * e * y * std::sin(anomaly) * std::cos(2 * mean)
                            - 0.5 * y * y * std::sin(4 * mean)
                            - 1.25 * e * e * std::sin(2 * anomaly);
        const double hour =
            lead + radians(utc.time().msecsSinceStartOfDay() / 240'000.0 + place.lon - 180);
        const double lat = radians(place.lat);
        return {-std::cos(declination) * std::sin(hour),
                std::sin(declination) * std::cos(lat)
                    - std::cos(declination) * std::cos(hour) * std::sin(lat),
                std::sin(declination) * std::sin(lat)
                    + std::cos(declination) * std::cos(hour) * std::cos(lat)};
    }

private slots:
    void itAgreesWithNoaaAnywhere()
    {
        osm::Random random(20);
        for (int i = 0; i < 2000; ++i) {
            const osm::LatLon place{random.between(-80, 80), random.between(-180, 180)};
            const QDateTime utc =
                QDateTime::fromSecsSinceEpoch(qint64(random.between(-1e9, 3e9)), QTimeZone::UTC);
            const osm::Vec3 ours =
                scene::sunAt(place, scene::solarTimeOf(utc, place.lon)).direction();
            COMPARE_NEAR(osm::degrees(distance(ours, noaaSun(place, utc))), 0, 0.03);
        }
    }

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
            const scene::Sun sun =
                scene::sunAt({double(latitude), 0}, scene::flatteringTime(latitude));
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
