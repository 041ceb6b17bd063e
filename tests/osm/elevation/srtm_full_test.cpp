#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

class SrtmFullTest : public QObject {
    Q_OBJECT

private slots:
    void realTownsLieAtTheirKnownHeights_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<osm::LatLon>("center");
        QTest::addColumn<double>("heightM");
        QTest::newRow("Andorra la Vella")
            << "N42E001.hgt.zip" << osm::LatLon{42.5075, 1.5218} << 1023.0;
        QTest::newRow("Monaco's harbor")
            << "N43E007.hgt.zip" << osm::LatLon{43.7350, 7.4260} << 0.0;
    }

    void realTownsLieAtTheirKnownHeights()
    {
        QFETCH(QString, file);
        QFETCH(osm::LatLon, center);
        QFETCH(double, heightM);
        if (testing::outsideFile(file).isEmpty())
            QSKIP("TOWNTOUR_TOWNS does not have this raster");
        const auto land =
            testing::loadLand(testing::outsideFile(file), osm::Projection(center), 750);
        COMPARE_NEAR(land.elevation->heightAt({}), heightM, 25);
        QCOMPARE(land.warnings, QStringList());
        std::vector<double> heightsM;
        for (int x = -15; x <= 15; ++x) {
            for (int y = -15; y <= 15; ++y)
                heightsM.push_back(land.elevation->heightAt({x * 1000.0, y * 1000.0}));
        }
        QCOMPARE_GT(std::ranges::min(heightsM), -30);
        QCOMPARE_GT(std::ranges::max(heightsM), heightM + 900);
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 10)
            QCOMPARE_LT(
                testing::steepestGrade(*land.elevation, {}, osm::directionOf(bearingDeg) * 15'000),
                3);
    }
};

TOWNTOUR_TEST(SrtmFullTest)
#include "srtm_full_test.moc"
