#include "tests/osm/buildings/plot.h"
#include "tests/support/test.h"

using namespace osm;
using testing::Hillside;
using testing::Plot;

class WallsTest : public QObject {
    Q_OBJECT

    static Plot block(const QString &tags = "building=yes height=15 roof:shape=flat")
    {
        return Plot().add({}, {20, 12}, tags);
    }

    /// The compass sides whose walls match, such as "SE".
    template <typename Test>
    static QString sides(const Plot &plot, Test test)
    {
        QString found;
        for (const Wall &wall : plot.firstVolume().walls) {
            if (std::invoke(test, wall))
                found += "NESWN"[qRound(bearingDeg(wall.outward()) / 90)];
        }
        return found;
    }

private slots:
    void aFacadeIsOneWallAndACurveStaysRound()
    {
        const Polygon surveyed{{{7, 0.05}, {14, -0.04}, {20, 0}, {20, 12}, {0, 12}, {0, 0}}, {}};
        QCOMPARE(Plot().add(surveyed, "building=yes").firstVolume().walls.size(), 4);
        QCOMPARE(Plot().add(disc({}, 4, 24), "building=yes").firstVolume().walls.size(), 24);
    }

    void theDoorFacesTheRoadUnlessAnEntranceIsMapped()
    {
        Plot plot = block().addRoad({28, -50}, {28, 50});
        QCOMPARE(sides(plot, &Wall::hasDoor), "E");
        QCOMPARE(sides(plot.addPoint({5, 12}, "entrance=main"), &Wall::hasDoor), "N");
    }

    void aShopOpensOntoTheStreet()
    {
        Plot plot = block().addRoad({-50, -6}, {50, -6});
        QCOMPARE(sides(plot.addPoint({10, 30}, "shop=bakery"), &Wall::hasShops), "");
        QCOMPARE(sides(plot.addPoint({10, 7}, "amenity=cafe"), &Wall::hasShops), "S");
        QCOMPARE(sides(block("building=retail").addRoad({-50, 18}, {50, 18}), &Wall::hasShops),
                 "N");
    }

    void aPartyWallIsHiddenOrBlank()
    {
        Plot plot = block();
        plot.add({20, 0}, {10, 12}, "building=yes height=18 roof:shape=flat");
        plot.add({-10, 0}, {10, 12}, "building=yes height=12 roof:shape=flat");
        plot.add({0, 12}, {15, 5}, "building=yes height=30 roof:shape=flat");
        QCOMPARE(sides(plot, &Wall::isHidden), "E");
        QCOMPARE(sides(plot, [](const Wall &wall) { return !wall.hasWindows && !wall.isHidden; }),
                 "W");
    }

    void chimneysAndColumnsHaveNoWindows()
    {
        QCOMPARE(sides(block(), &Wall::hasWindows), "SENW");
        QCOMPARE(sides(block("man_made=chimney"), &Wall::hasWindows), "");
        QCOMPARE(sides(Plot().add({}, {2, 2}, "building:part=yes height=12"), &Wall::hasWindows),
                 "");
    }

    void aPassageOpensBothWalls()
    {
        const Building gate = block().addRoad({10, 0}, {10, 12}, true).firstBuilding();
        QCOMPARE(gate.passages.size(), 1);
        COMPARE_NEAR(area(gate.passages[0].footprint), 4.4 * 12, 1e-6);
        QCOMPARE(gate.passages[0].ceilingM, 4.2);
        QCOMPARE(gate.passages[0].sides.size(), 2);
        QCOMPARE(std::ranges::count_if(gate.volumes[0].walls,
                                       [](const Wall &wall) { return wall.openings.size() == 1; }),
                 2);
        QVERIFY(block().addRoad({10, 0}, {10, 12}).firstBuilding().passages.empty());
        QVERIFY(block().addRoad({10, -9}, {10, 0}, true).firstBuilding().passages.empty());
    }

    void aCanopysPostsKeepOffTheRoad()
    {
        const Volume canopy = block("building=roof").addRoad({7, -20}, {7, 20}).firstVolume();
        QCOMPARE(canopy.posts.size(), 8);
        for (const Vec3 &post : canopy.posts)
            QVERIFY(std::abs(post.x - 7) > 2);
    }

    void onASlopeTheFloorIsAtTheDoorAndWallsReachDownhill()
    {
        for (const auto &[roadY, floorM] : {std::pair(-6.0, 100.0), std::pair(18.0, 103.0)}) {
            Plot plot = block().addRoad({-50, roadY}, {50, roadY});
            plot.town.terrain = Terrain(std::make_shared<Hillside>());
            const Volume volume = plot.firstVolume();
            COMPARE_NEAR(volume.floorM, floorM, 0.05);
            QCOMPARE(volume.topM(), volume.floorM + 15);
            QVERIFY(volume.bottomM() < 100);
        }
    }

    void aWallInTheWaterReachesIt()
    {
        Plot plot = block();
        plot.town.waters.push_back({{}, rectangle({{15, -50}, {60, 50}}), -1.5});
        QCOMPARE(plot.firstVolume().floorM, 0);
        QVERIFY(plot.firstVolume().bottomM() < -1.5);
    }

    void aWallBehindAParapetIsKept()
    {
        Plot plot = block().add({-10, -10}, {50, 50}, "building=yes height=15 roof:shape=flat");
        QCOMPARE(sides(plot, &Wall::isHidden), "");
    }

    void aHillNeverSwallowsALowBuilding()
    {
        Plot plot = block("building=garages").addRoad({-50, -6}, {50, -6});
        plot.town.terrain = Terrain(std::make_shared<Hillside>());
        QVERIFY(plot.firstVolume().eavesM() > 104);
    }
};

TOWNTOUR_TEST(WallsTest)
#include "walls_test.moc"
