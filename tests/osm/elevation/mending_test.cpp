#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QDir>

class MendingTest : public QObject {
    Q_OBJECT

    using Raster = testing::Raster;
    using Vec2 = osm::Vec2;
    const osm::Projection m_town{testing::OsmDocument::defaultCenter};
    const Raster m_grid{"EPSG:32633", {20, 20}};

    testing::LoadedElevation load(const testing::Land &values,
                                  const testing::OsmDocument &map = testing::gridTown(4)) const
    {
        return testing::loadElevation(
            {{m_grid.save("land.tif", m_town, values)}, {}, testing::mapOf(map, m_town)}, m_town,
            750);
    }

    /// Its sea lies south of y = -200.
    static testing::OsmDocument harborTown()
    {
        testing::OsmDocument town = testing::gridTown(4);
        town.line({{-3000, -200}, {3000, -200}}, {{"natural", "coastline"}});
        town.line({{-500, -185}, {500, -185}}, {{"highway", "service"}});
        return town;
    }

private slots:
    void falseHeightsAreMended_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<osm::Box>("where");
        QTest::newRow("hole of zeros") << 0.0 << osm::Box::around({100, 50}, 90);
        QTest::newRow("hole of -999") << -999.0 << osm::Box::around({100, 50}, 90);
        QTest::newRow("spike") << 3200.0 << osm::Box::around({100, 50}, 12);
        QTest::newRow("pit") << 2500.0 << osm::Box::around({100, 50}, 22);
    }

    void falseHeightsAreMended()
    {
        QFETCH(double, value);
        QFETCH(osm::Box, where);
        const auto land =
            load([&](Vec2 p) { return where.contains(p) ? value : testing::slope(p); });
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 750), 0.1);
        QVERIFY(land.warnings.value(0).contains("mended"));
    }

    void aCollarOfZerosIsNoSea()
    {
        for (const auto &[plateauM, fromX] : {std::pair{60.0, 0.0}, {400.0, 500.0}})
            COMPARE_NEAR(load([&](Vec2 p) {
                             return p.x > fromX ? 0 : plateauM;
                         }).elevation->heightAt({700, 0}),
                         plateauM, 0.1);
    }

    void cliffsAndCoastsStay()
    {
        const auto inland = load([](Vec2 p) { return p.x > 300 ? 700 : 400; });
        COMPARE_NEAR(inland.elevation->heightAt({360, 0}) - inland.elevation->heightAt({240, 0}),
                     300, 1);
        const auto unmapped = load([](Vec2 p) { return p.y < -200 ? 0 : 80; });
        COMPARE_NEAR(unmapped.elevation->heightAt({0, -300}), 0, 0.01);
        const auto mapped = load([](Vec2 p) { return p.y < -200 ? 0 : 400; }, harborTown());
        COMPARE_NEAR(mapped.elevation->heightAt({0, -300}), 0, 0.01);
        QCOMPARE(inland.warnings + unmapped.warnings + mapped.warnings, QStringList());
    }

    void seaDepthsSinkNoQuay()
    {
        const auto land =
            load([](Vec2 p) { return std::clamp((p.y + 140) / 4, -60.0, 5.0); }, harborTown())
                .elevation;
        for (int y = -600; y < 0; y += 10)
            QCOMPARE_GE(land->heightAt({0, double(y)}), -0.01);
        COMPARE_NEAR(land->heightAt({}), 5, 0.01);
    }

    void aPolderBehindItsDikeStaysLow()
    {
        const auto land =
            load([](Vec2 p) { return p.y < -200 ? -20 : (p.x < 50 ? -5 : 10); }, harborTown())
                .elevation;
        COMPARE_NEAR(land->heightAt({-60, 0}), -5, 0.01);
        COMPARE_NEAR(land->heightAt({-60, -400}), 0, 0.01);
    }

    void theCaspianHasItsOwnLevel()
    {
        const osm::Projection baku({40.37, 49.84});
        const auto land =
            testing::loadLand(Raster{}.save("low.tif", baku, [](Vec2) { return -20; }), baku, 750)
                .elevation;
        QCOMPARE(land->seaLevelM(), -28);
        COMPARE_NEAR(land->heightAt({}), -20, 0.01);
    }

    void roofsLeaveASurfaceModel_data()
    {
        QTest::addColumn<double>("pixelM");
        QTest::newRow("fine") << 4.0;
        QTest::newRow("coarse") << 30.0;
    }

    void roofsLeaveASurfaceModel()
    {
        QFETCH(double, pixelM);
        testing::OsmDocument town;
        std::vector<osm::Box> houses;
        for (int i = 0; i < 64; ++i) {
            houses.push_back(osm::Box::around({i % 8 * 83.0 - 300, std::floor(i / 8.0) * 71 - 250},
                                              14 + i % 5 * 3));
            town.box(houses.back(), {{"building", "yes"}});
        }
        const auto surface = [&](Vec2 p) {
            double roofsM = 0;
            for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
                roofsM += 4.0 * std::ranges::any_of(houses, [&](const osm::Box &box) {
                              return box.contains(p + corner * (pixelM / 4));
                          });
            return testing::slope(p) + roofsM;
        };
        const Raster raster{"EPSG:32633", {pixelM, pixelM}, int(1800 / pixelM)};
        const auto land = testing::loadElevation(
            {{raster.save("surface.tif", m_town, surface)}, {}, testing::mapOf(town, m_town)},
            m_town, 750);
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 600), 0.5);
    }

    void aBuiltUpRidgeKeepsItsHeight()
    {
        QCOMPARE_LT(testing::worstErrorM(*load(testing::ridge, testing::gridTown(12)).elevation,
                                         testing::ridge, 750),
                    0.05);
    }

    void theFinerRasterWinsInAnyOrder()
    {
        QDir().mkpath(testing::scratchPath("mosaic"));
        const QString coarse = Raster{}.save("mosaic/coarse.tif", m_town, [](Vec2) { return 100; });
        const QString fine = Raster{"EPSG:32633", {5, 5}, 100}.save("mosaic/fine.tif", m_town,
                                                                    [](Vec2) { return 104; });
        testing::writeFile("mosaic/README", "Heights");
        for (const QStringList &sources :
             {QStringList{coarse, fine}, {fine, coarse}, {testing::scratchPath("mosaic")}}) {
            const auto land = testing::loadElevation({sources}, m_town, 750);
            COMPARE_NEAR(land.elevation->heightAt({}), 104, 0.01);
            COMPARE_NEAR(land.elevation->heightAt({500, 0}), 100, 0.01);
            QCOMPARE_LT(testing::steepestGrade(*land.elevation, {}, {700, 0}), 0.2);
            QCOMPARE(land.warnings, QStringList());
        }
    }
};

TOWNTOUR_TEST(MendingTest)
#include "mending_test.moc"
