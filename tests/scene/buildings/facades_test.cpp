#include "scene/meshers/mesh_buildings.h"
#include "scene/meshers/mesh_relief.h"
#include "scene/meshers/roof_fittings.h"
#include "scene/meshers/wall_fittings.h"
#include "scene/meshers/wall_runs.h"
#include "tests/osm/buildings/plot.h"
#include "tests/scene/buildings/houses.h"
#include "tests/support/test.h"

using namespace scene;
using testing::Plot;

class FacadesTest : public QObject {
    Q_OBJECT

    static Chunk chunkOf(const Plot &plot)
    {
        const Chunk chunk = testing::meshHouses(plot.raised());
        return chunk;
    }

    static double areaFacing(const Mesh &mesh, const Vec3 &direction)
    {
        double sum = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int k) {
                return fromRenderAxes(mesh.vertices[mesh.indices[i + k]].position);
            };
            sum += std::max(0.0, dot(cross(corner(1) - corner(0), corner(2) - corner(0)), direction)
                                     / 2);
        }
        return sum;
    }

private slots:
    void wholeBaysFillEachWall()
    {
        const Mesh walls = chunkOf(Plot().add(
            {}, {20, 12}, "building=yes building:levels=3 roof:shape=gabled"))[Surface::Wall];
        QCOMPARE(walls.vertices.size(), 18);
        for (const Vertex &vertex : walls.vertices) {
            const Vec3 position = fromRenderAxes(vertex.position);
            COMPARE_NEAR(vertex.uv[1], position.z / 3, 1e-5);
            if (position.z < 9.01)
                COMPARE_NEAR(vertex.uv[0], std::round(vertex.uv[0]), 1e-4);
        }
    }

    void aNarrowWallHasNoWindowToWrapItsCorner()
    {
        const osm::Volume house =
            Plot().add({}, {20, 1.4}, "building=apartments height=12").firstVolume();
        for (const WallRun &run : wallRunsOf(house))
            QCOMPARE(run.facade.hasWindows, run.walls.front().lengthM() > 2);
    }

    void eachMappedEntranceGetsADoor()
    {
        const osm::Volume block = Plot()
                                      .add({}, {40, 12}, "building=apartments")
                                      .addPoint({5, 0}, "entrance=yes")
                                      .addPoint({31, 0}, "entrance=staircase")
                                      .firstVolume();
        const Facade south = wallRunsOf(block).at(0).facade;
        QCOMPARE(south.doors, 1 << int(5 / south.bayM) | 1 << int(31 / south.bayM));
    }

    void fittingsSitOnTheirWallsAndRoofs()
    {
        const auto namesOn = [](const osm::Volume &volume) {
            std::vector<Placement> placements;
            addWallFittings(volume, placements);
            addRoofFittings(volume, placements);
            QSet<QString> names;
            for (const Placement &placement : placements) {
                const bool isOn =
                    distanceToOutline(volume.footprint, placement.position.xy()) < 1e-6
                    || (contains(volume.footprint, placement.position.xy())
                        && placement.position.z > volume.eavesM() - 0.7);
                names += isOn ? molds()[placement.mold].name : "afloat";
            }
            return names;
        };
        const auto street = [&](const QString &tags) {
            Plot plot = Plot().addRoad({-50, -6}, {250, -6});
            for (int i = 0; i < 10; ++i)
                plot.add({22.0 * i, 0}, {20, 14}, tags);
            QSet<QString> names;
            for (const osm::Building &building : plot.raised().buildings)
                names += namesOn(building.volumes.front());
            return names;
        };
        const QSet<QString> old =
            street("building=apartments height=22 start_date=1890 roof:shape=mansard");
        QVERIFY(old.contains({"sill", "hood", "iron balcony", "dormer", "downpipe", "doorstep"}));
        const QSet<QString> modern =
            street("building=apartments height=22 start_date=1970 roof:shape=flat");
        QVERIFY(modern.contains({"concrete balcony", "stair head", "cooler"}));
        QVERIFY(!(old + modern).contains("afloat") && !modern.contains("hood"));
    }

    void aHippedRoofHasOneRidgeAndFourHips()
    {
        osm::Volume house =
            Plot()
                .add({}, {14, 8}, "building=house roof:shape=hipped roof:material=tiles")
                .firstVolume();
        house.roof.overhangs.clear();
        Mesh relief;
        meshRelief(house, relief);
        QCOMPARE(relief.triangleCount(), 5 * 10);
        COMPARE_NEAR(relief.bounds().max.z, house.topM(), 0.1);
    }

    void storeysGoOnDownhill()
    {
        Plot plot =
            Plot().add({}, {20, 28}, "building=yes building:levels=4").addRoad({-50, 34}, {50, 34});
        plot.town.terrain = osm::Terrain(std::make_shared<testing::Hillside>());
        const Vertex southFoot = chunkOf(plot)[Surface::Wall].vertices.at(0);
        QCOMPARE(fromRenderAxes(southFoot.normal).y, -1);
        QCOMPARE(wallRunsOf(plot.firstVolume()).at(0).facade.storeys, 6);
        COMPARE_NEAR(southFoot.position[1] - 3 * southFoot.uv[1], 107 - 6, 1e-4);
    }

    void aChimneyStandsOnTheRoofWithinTheHeight()
    {
        const osm::Volume house =
            Plot().add({}, {12, 8}, "building=house roof:shape=gabled roof:height=3").firstVolume();
        QCOMPARE(house.roof.chimneys.size(), 1);
        for (const Vec2 corner : house.roof.chimneys[0].corners)
            QVERIFY(house.roof.chimneys[0].footM <= 3 - 0.75 * std::abs(corner.y - 4) + 1e-6);
        QCOMPARE(
            chunkOf(Plot().add({}, {12, 8},
                               "building=house roof:shape=gabled roof:height=3"))[Surface::Detail]
                .bounds()
                .max.z,
            7.5);
    }

    void aRoundTowerIsOneSmoothFacade()
    {
        const Mesh walls =
            chunkOf(Plot().add(osm::disc({}, 5, 24), "building=yes height=40"))[Surface::Wall];
        QCOMPARE(walls.triangleCount(), 48);
        for (const Vertex &vertex : walls.vertices) {
            COMPARE_NEAR(
                dot(fromRenderAxes(vertex.normal).xy(), fromRenderAxes(vertex.position).xy()), 5,
                1e-3);
        }
        QCOMPARE(
            wallRunsOf(Plot().add(osm::disc({}, 5, 24), "building=yes height=40").firstVolume())
                .size(),
            1);
    }

    void aPassageIsOpenAndLined()
    {
        const Chunk chunk = chunkOf(Plot()
                                        .add({}, {20, 12}, "building=yes height=10 roof:shape=flat")
                                        .addRoad({10, 0}, {10, 12}, true));
        COMPARE_NEAR(areaFacing(chunk[Surface::Wall], {0, -1, 0}), 200 - 4.4 * 4.2, 1e-3);
        COMPARE_NEAR(areaFacing(chunk[Surface::Structure], {0, 0, -1}), 4.4 * 12, 1e-3);
        for (const Vertex &vertex : chunk[Surface::Structure].vertices)
            QVERIFY(
                dot(fromRenderAxes(vertex.normal), Vec3{10, 6, 1} - fromRenderAxes(vertex.position))
                > 0);
    }

    void aRaisedVolumeHasAnUnderside()
    {
        const Chunk chunk =
            chunkOf(Plot().add({}, {20, 12}, "building=yes height=10 min_height=6"));
        QCOMPARE(chunk[Surface::Wall].bounds().min.z, 6);
        COMPARE_NEAR(areaFacing(chunk[Surface::Structure], {0, 0, -1}), 240, 1e-3);
    }

    void aCanopyIsARoofOnPosts()
    {
        const Chunk chunk = chunkOf(Plot().add({}, {20, 12}, "building=roof height=4"));
        QVERIFY(chunk[Surface::Wall].vertices.empty());
        QCOMPARE(chunk[Surface::Roof].bounds().max.z, 4);
        QCOMPARE(chunk[Surface::Structure].bounds().min.z, 0);
    }
};

TOWNTOUR_TEST(FacadesTest)
#include "facades_test.moc"
