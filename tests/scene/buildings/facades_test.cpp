#include "scene/meshers/mesh_buildings.h"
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
    void uvRunsInMetersFromTheLeftEndAndTheFloor()
    {
        const Mesh walls = chunkOf(Plot().add(
            {}, {20, 12}, "building=yes building:levels=3 roof:shape=gabled"))[Surface::Wall];
        QCOMPARE(walls.vertices.size(), 18);
        int southCount = 0;
        for (const Vertex &vertex : walls.vertices) {
            const Vec3 position = fromRenderAxes(vertex.position);
            COMPARE_NEAR(vertex.uv[1], position.z, 1e-5);
            QCOMPARE(vertex.paint.detail[1], 9);
            if (fromRenderAxes(vertex.normal).y < -0.99) {
                ++southCount;
                COMPARE_NEAR(vertex.uv[0], position.x, 1e-5);
                QCOMPARE(vertex.paint.detail[0], 20);
            }
        }
        QCOMPARE(southCount, 4);
    }

    void storeysGoOnDownhill()
    {
        Plot plot =
            Plot().add({}, {20, 28}, "building=yes building:levels=4").addRoad({-50, 34}, {50, 34});
        plot.town.terrain = osm::Terrain(std::make_shared<testing::Hillside>());
        const Vertex southFoot = chunkOf(plot)[Surface::Wall].vertices.at(0);
        QCOMPARE(fromRenderAxes(southFoot.normal).y, -1);
        QCOMPARE(southFoot.paint.detail[1], 18);
        COMPARE_NEAR(southFoot.position[1] - southFoot.uv[1], 107 - 6, 1e-4);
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
            COMPARE_NEAR(vertex.paint.detail[0], 31.33, 0.01);
        }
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
