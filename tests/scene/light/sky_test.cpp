#include "scene/light/daylight.h"
#include "tests/support/test.h"

using namespace scene;

class SkyTest : public QObject {
    Q_OBJECT

private slots:
    void theSkyIsBlueAndTheLowSunGolden()
    {
        const Daylight noon = daylightOf({180, 55});
        QCOMPARE_GT(noon.zenith.blue, 2.5 * noon.zenith.red);
        QCOMPARE_GT(noon.horizon.luminance(), noon.zenith.luminance());
        QCOMPARE_LT(noon.key.red, 1.4 * noon.key.blue);
        const Daylight golden = daylightOf({270, 4});
        QCOMPARE_GT(golden.key.red, 3 * golden.key.blue);
        QCOMPARE_GT(golden.glow.red, golden.glow.blue);
        const Daylight blue = daylightOf({270, -5});
        QCOMPARE_GT(blue.skyLight.blue, 1.6 * blue.skyLight.red);
        QCOMPARE_GT(blue.skyLight.luminance(), 2 * daylightOf({270, -20}).skyLight.luminance());
    }

    void aClosedCoverCastsNoShadow()
    {
        const Daylight rain = daylightOf({180, 40}, Weather::Rain);
        QCOMPARE(rain.key, Color());
        QCOMPARE_GT(rain.skyLight.luminance(), daylightOf({180, 40}).skyLight.luminance());
    }

    void seasonsFollowTheDateAndTheHemisphere()
    {
        const auto at = [](double latitude, int month) {
            return seasonAt(latitude, {2026, month, 21}, Weather::Clear);
        };
        QCOMPARE(at(52, 6).leaves, 1);
        QCOMPARE(at(52, 6).autumn, 0);
        QCOMPARE(at(52, 1).leaves, 0);
        QCOMPARE(at(-41, 1).leaves, 1);
        QCOMPARE(at(-41, 7).leaves, 0);
        QCOMPARE(at(1, 1).leaves, 1);
        QCOMPARE_GT(at(52, 10).autumn * at(52, 10).leaves, 0.7);
        QCOMPARE_LT(at(46, 1).snowLineM, at(46, 8).snowLineM - 1000);
        QCOMPARE(seasonAt(52, {2026, 6, 21}, Weather::Snow).leaves, 0);
    }
};

TOWNTOUR_TEST(SkyTest)
#include "sky_test.moc"
