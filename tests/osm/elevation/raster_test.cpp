#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QRegularExpression>

class RasterTest : public QObject {
    Q_OBJECT

    using Raster = testing::Raster;
    using Vec2 = osm::Vec2;
    const osm::Projection m_town{{46.5, 8.2}};

    testing::LoadedElevation load(const Raster &raster, const testing::Land &values) const
    {
        return testing::loadLand(raster.save("land.tif", m_town, values), m_town, 750);
    }

private slots:
    void aSlopeIsTrueInAnySystem_data()
    {
        QTest::addColumn<osm::LatLon>("center");
        QTest::addColumn<Raster>("raster");
        const osm::LatLon alps = m_town.center();
        QTest::newRow("degrees") << alps << Raster{};
        QTest::newRow("UTM") << alps << Raster{"EPSG:32632", {25, 25}};
        QTest::newRow("Swiss grid, on another datum") << alps << Raster{"EPSG:2056", {25, 25}};
        QTest::newRow("northing first") << osm::LatLon{59.6, 17.7} << Raster{"EPSG:3006", {25, 25}};
        QTest::newRow("Mercator") << alps << Raster{"EPSG:3857", {40, 40}};
        QTest::newRow("south up") << alps << Raster{"EPSG:32632", {25, -25}};
        QTest::newRow("antimeridian") << osm::LatLon{-16.8, 179.999} << Raster{};
        QTest::newRow("longitudes to 360")
            << osm::LatLon{40, -105} << Raster{.shiftPx = {1'200'000, 0}};
    }

    void aSlopeIsTrueInAnySystem()
    {
        QFETCH(osm::LatLon, center);
        QFETCH(Raster, raster);
        const osm::Projection town(center);
        const auto land =
            testing::loadLand(raster.save("slope.tif", town, testing::slope), town, 750);
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 750), 0.01);
        QCOMPARE(land.warnings, QStringList());
    }

    void aRidgeIsSmooth()
    {
        const auto land = load({}, testing::ridge).elevation;
        QCOMPARE_LT(testing::worstErrorM(*land, testing::ridge, 750), 0.05);

        // The ridge bends by 1/300 at most; a crease between pixels would show as far more.
        for (int x = -700; x < 700; ++x) {
            const auto at = [&](double offset) { return land->heightAt({x + offset, 40}); };
            COMPARE_NEAR(at(-1) - 2 * at(0) + at(1), 0, 0.005);
        }
    }

    void theHorizonComesFromAFineRaster()
    {
        const auto land = load({"EPSG:32632", {40, 40}, 800}, testing::slope).elevation;
        QCOMPARE_LT(testing::worstErrorM(*land, testing::slope, 14'000), 0.05);
        for (const double far : {1e5, -1e300, osm::Box::infinity})
            COMPARE_NEAR(land->heightAt({far, far}), testing::slope({}), 5000);
    }

    void voidsAreMendedWithTheSlope_data()
    {
        QTest::addColumn<double>("mark");
        QTest::addColumn<bool>("isDeclared");
        QTest::newRow("declared") << 0.0 << true;
        QTest::newRow("not a number") << qQNaN() << false;
        QTest::newRow("undeclared") << -9999.0 << false;
        QTest::newRow("lowest float") << -3.4e38 << false;
    }

    void voidsAreMendedWithTheSlope()
    {
        QFETCH(double, mark);
        QFETCH(bool, isDeclared);
        const auto land =
            load({.noData = isDeclared ? std::optional(mark) : std::nullopt},
                 [&](Vec2 p) { return distance(p, {100, -50}) < 300 ? mark : testing::slope(p); });
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 750), 0.05);
    }

    void scaleOffsetAndUnitsAreApplied()
    {
        const auto scaled = load({.scale = 0.1, .offset = 500}, [](Vec2) { return 20'000; });
        COMPARE_NEAR(scaled.elevation->heightAt({}), 2500, 0.001);
        const auto feet = load({.unit = "ft"}, [](Vec2) { return 10'000; });
        COMPARE_NEAR(feet.elevation->heightAt({}), 3048, 0.001);
        const auto surveyFeet = load({"EPSG:32632+6360", {25, 25}}, [](Vec2) { return 10'000; });
        COMPARE_NEAR(surveyFeet.elevation->heightAt({}), 3048.006, 0.001);
        QVERIFY(testing::refusalOf(
                    Raster{.unit = "kelvin"}.save("heat.tif", m_town, testing::slope), m_town)
                    .contains("kelvin"));
    }

    void landBelowTheSeaStaysThere()
    {
        COMPARE_NEAR(load({}, [](Vec2 p) { return p.x / 10; }).elevation->heightAt({-400, 0}), -40,
                     0.01);
    }

    void partialCoverWarnsAndHasNoCliff()
    {
        const auto land = load({.shiftPx = {-100, 0}}, testing::slope);
        QCOMPARE(land.warnings.size(), 1);
        QVERIFY(land.warnings[0].contains(QRegularExpression("only (4[7-9]|5[0-3])%")));
        COMPARE_NEAR(land.elevation->heightAt({-300, 200}), testing::slope({-300, 200}), 0.01);
        for (const double y : {-700, 0, 500})
            QCOMPARE_LT(testing::steepestGrade(*land.elevation, {-3000, y}, {16'000, y}), 0.35);
    }

    void aRasterSmallerThanAHorizonCellWorks()
    {
        const auto land = load({"EPSG:32632", {1, 1}, 60}, [](Vec2) { return 42; });
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, [](Vec2) { return 42; }, 20'000), 0.001);
    }

    void aMissNamesBothExtents()
    {
        const QString path = Raster{}.save("alps.tif", m_town, testing::slope);
        const QString message = testing::refusalOf(path, osm::Projection({46.6, 8.2}));
        QVERIFY2(message.contains("latitude 46.480 to 46.520, longitude 8.170 to 8.230"),
                 qPrintable(message));
        QVERIFY2(message.contains("latitude 46.593 to 46.607, longitude 8.190 to 8.210"),
                 qPrintable(message));

        const QString utm = Raster{"EPSG:32632", {25, 25}}.save("utm.tif", m_town, testing::slope);
        for (const osm::LatLon far : {osm::LatLon{0, 99}, {-46.5, -171.8}})
            QVERIFY(testing::refusalOf(utm, osm::Projection(far))
                        .contains("latitude 46.477 to 46.523"));
    }

    void aRasterWithoutAPlaceIsRefused()
    {
        const QString path = Raster{.system = ""}.save("nowhere.tif", m_town, testing::slope);
        QVERIFY(testing::refusalOf(path, m_town).contains("where on Earth"));
    }

    void itCanBeCanceled()
    {
        const QString path = Raster{}.save("land.tif", m_town, testing::slope);
        QVERIFY_THROWS_EXCEPTION(osm::Canceled,
                                 testing::loadLand(path, m_town, 750, {[] { return true; }}));
    }
};

TOWNTOUR_TEST(RasterTest)
#include "raster_test.moc"
