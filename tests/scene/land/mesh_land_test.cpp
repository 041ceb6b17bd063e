#include "osm/base/random.h"
#include "scene/meshers/mesh_cell.h"
#include "tests/osm/land/sketch.h"
#include "tests/scene/land/triangles.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class MeshLandTest : public QObject {
    Q_OBJECT

    using Surface = scene::Surface;

    static double hills(Vec2 p) { return 50 + 12 * std::sin(p.x / 60) * std::cos(p.y / 45); }

    static Sketch tangle(std::uint64_t seed)
    {
        static const QStringList lines{"highway=primary lanes=4 sidewalk=both",
                                       "highway=residential",
                                       "highway=footway",
                                       "highway=secondary bridge=yes",
                                       "railway=rail",
                                       "railway=tram",
                                       "waterway=stream",
                                       "barrier=hedge",
                                       "barrier=fence",
                                       "barrier=wall"};
        static const QStringList areas{"natural=water", "leisure=park", "amenity=parking"};
        Random random(seed);
        const auto somewhere = [&] {
            return Vec2{std::round(random.between(-4, 4)), std::round(random.between(-4, 4))} * 61;
        };
        Sketch sketch;
        for (const QString &tags : lines)
            sketch.line({somewhere(), somewhere(), somewhere()}, tags);
        for (const QString &tags : areas)
            sketch.area(Box::around(somewhere(), random.between(10, 90)), tags);
        return sketch;
    }

    static void addTangles()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isHilly");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed << (seed % 2 == 0);
    }

    static Cell fetchTangle()
    {
        QFETCH(int, seed);
        QFETCH(bool, isHilly);
        return tangle(seed).build(200, isHilly ? Relief(hills) : Relief());
    }

private slots:
    void groundAndWaterCoverTheCropOnce_data() { addTangles(); }
    void groundAndWaterCoverTheCropOnce()
    {
        QCOMPARE(countFlaws(scene::meshCell(fetchTangle()), 200), 0);
    }

    void allGroundLiesOnTheTerrainWithinTheSquare_data() { addTangles(); }
    void allGroundLiesOnTheTerrainWithinTheSquare()
    {
        const Cell town = fetchTangle();
        for (const Triangle &triangle : trianglesOf(scene::meshCell(town), Surface::Ground)) {
            COMPARE_NEAR(triangle.floatingM(town.terrain), 0, 0.0003);
            QCOMPARE_GT(triangle.facing().z, -0.001);
            // A track is cut along its middle, and its sleepers end square.
            QCOMPARE_LT(town.square.distanceTo(triangle.corners[0].xy()), 1.3);
        }
    }

    void everyVertexIsFinite_data() { addTangles(); }
    void everyVertexIsFinite()
    {
        for (const scene::Chunk &chunk : scene::meshCell(fetchTangle()).chunks) {
            for (const scene::Mesh &mesh : chunk.meshes) {
                for (const scene::Vertex &vertex : mesh.vertices) {
                    QCOMPARE_LT(length(scene::fromRenderAxes(vertex.position)), 400);
                    COMPARE_NEAR(length(scene::fromRenderAxes(vertex.normal)), 1, 1e-3);
                }
            }
        }
    }

    void higherLayersComeFirst()
    {
        scene::CellMesh mesh = scene::meshCell(tangle(1).build());
        mesh.chunks.resize(1);
        const std::vector<Triangle> ground = trianglesOf(mesh, Surface::Ground);
        QCOMPARE_GT(ground.front().layer(), ground.back().layer());
        QVERIFY(std::ranges::is_sorted(ground, std::greater(), &Triangle::layer));
    }

    void anEvenSlopeTakesNoMoreTrianglesThanItsBlocks()
    {
        const Cell town = Sketch().build(200, [](Vec2 p) { return p.x * 0.75; });
        const std::vector<Triangle> ground = trianglesOf(scene::meshCell(town), Surface::Ground);
        QCOMPARE_LT(ground.size(), 400);
        for (const Triangle &triangle : ground)
            COMPARE_NEAR(distance(scene::fromRenderAxes(triangle.first.normal), Vec3{-0.6, 0, 0.8}),
                         0, 1e-3);
    }

    void unmappedGroundIsPavedOnlyAmongCityBlocks()
    {
        for (const auto &[houseM, pattern] :
             {std::pair{30.0, scene::GroundPattern::Slabs}, {8.0, scene::GroundPattern::Plain}}) {
            Sketch sketch;
            for (int row = -3; row < 3; ++row) {
                for (int column = -3; column < 3; ++column)
                    sketch.area(Box::around(Vec2{column + 0.5, row + 0.5} * 45, houseM / 2),
                                "building=yes");
            }
            const auto ground = trianglesOf(scene::meshCell(sketch.build(100)), Surface::Ground);
            QVERIFY(!ground.empty());
            for (const Triangle &triangle : ground)
                QCOMPARE(triangle.first.paint.code, float(pattern));
        }
    }

    void banksFaceTheWaterAndReachIt()
    {
        Sketch sketch;
        sketch.area(Box::around({}, 50), "natural=water");
        const auto banks = trianglesOf(scene::meshCell(sketch.build()), Surface::Structure);
        double wallM2 = 0;
        for (const Triangle &triangle : banks) {
            QCOMPARE_LT(dot(triangle.facing(), triangle.center()), 0);
            wallM2 += length(triangle.facing());
        }
        COMPARE_NEAR(wallM2, 400 * (1.8 + 0.5), 0.01);
    }

    void aWallFacesOutward()
    {
        Sketch sketch;
        sketch.line({{-10, 0}, {10, 0}}, "barrier=wall");
        const auto faces = trianglesOf(scene::meshCell(sketch.build()), Surface::Structure);
        QCOMPARE(faces.size(), 10);
        for (const Triangle &triangle : faces)
            QCOMPARE_GT(dot(triangle.facing(), triangle.center()), 0);
    }

    void aBridgeHasItsRoadOnTheDeck()
    {
        Sketch sketch;
        sketch.line({{-100, 0}, {100, 0}}, "highway=primary bridge=viaduct");
        const Cell town = sketch.build();
        const scene::CellMesh mesh = scene::meshCell(town);
        QVERIFY(!trianglesOf(mesh, Surface::Deck).empty());
        QVERIFY(!trianglesOf(mesh, Surface::Detail).empty());
        for (const Triangle &triangle : trianglesOf(mesh, Surface::Deck))
            COMPARE_NEAR(triangle.center().z, roadHeightM(town, 1, {}), 1e-4);
        for (const Triangle &triangle : trianglesOf(mesh, Surface::Ground))
            QCOMPARE(triangle.layer(), 0);
    }
};

TOWNTOUR_TEST(MeshLandTest)
#include "mesh_land_test.moc"
