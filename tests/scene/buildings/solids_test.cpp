#include "osm/base/random.h"
#include "osm/geometry/shapes.h"
#include "scene/meshers/mesh_buildings.h"
#include "tests/osm/buildings/plot.h"
#include "tests/scene/buildings/houses.h"
#include "tests/support/test.h"

using namespace osm;
using namespace scene;

/// Seeded properties of every roof shape over random footprints, checked on the finished mesh.
class SolidsTest : public QObject {
    Q_OBJECT

    static constexpr int footprintCount = 120;
    static constexpr double statedHeightM = 14;

    struct Triangle {
        std::array<Vec3, 3> corners;
        std::array<Vec3, 3> normals;
        Vec3 facing() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }
    };
    using Triangles = std::vector<Triangle>;

    /// Wings on a grid of whole meters, full of the ties that trouble a skeleton.
    static Polygon wings(Random &random, int count, bool hasCourtyard)
    {
        const auto meters = [&](double low, double high) {
            return std::round(random.between(low, high));
        };
        Polygons boxes{rectangle(Box::around({}, hasCourtyard ? 9 : 3))};
        for (int i = 0; i < count; ++i)
            boxes.push_back(
                rectangle({{-meters(1, 16), -meters(1, 16)}, {meters(1, 16), meters(1, 16)}}));
        const Polygons yard{
            rectangle({{-meters(1, 5), -meters(1, 5)}, {meters(1, 5), meters(1, 5)}})};
        return (hasCourtyard ? shapes::subtract(shapes::unite(boxes), yard) : shapes::unite(boxes))
            .at(0);
    }

    static Polygon star(Random &random)
    {
        const int corners = int(random.between(3, 20));
        Polygon polygon = disc({}, 1.0, corners);
        const double innerM = random.chance(0.3) ? 14 : 6;
        for (Vec2 &corner : polygon.outer)
            corner = corner * random.between(innerM, 14);
        return polygon;
    }

    static Polygon randomFootprint(Random &random)
    {
        Polygon polygon = random.chance(0.3)
                              ? star(random)
                              : wings(random, int(random.between(1, 5)), random.chance(0.3));
        const Vec2 axis = random.chance(0.3) ? Vec2{1, 0} : directionOf(random.between(0, 360));
        const double noiseM = random.chance(0.5) ? 0 : 0.2;
        const auto turn = [&](Ring &ring) {
            for (Vec2 &corner : ring)
                corner = axis * corner.x + leftOf(axis) * corner.y
                         + directionOf(random.between(0, 360)) * noiseM;
        };
        turn(polygon.outer);
        std::ranges::for_each(polygon.holes, turn);
        return polygon;
    }

    static Triangles trianglesOf(const Chunk &chunk, Surface surface)
    {
        Triangles triangles;
        const Mesh &mesh = chunk[surface];
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            if (i % 3 == 0)
                triangles.emplace_back();
            const Vertex &vertex = mesh.vertices.at(mesh.indices[i]);
            triangles.back().corners[i % 3] = fromRenderAxes(vertex.position);
            triangles.back().normals[i % 3] = fromRenderAxes(vertex.normal);
        }
        return triangles;
    }

    /// To the first triangle that a ray meets, if it meets it from behind; else infinity.
    static double distanceToExit(const Triangles &triangles, const Vec3 &origin,
                                 const Vec3 &direction)
    {
        double nearestM = Box::infinity;
        bool isFromBehind = false;
        for (const Triangle &triangle : triangles) {
            const auto &[a, b, c] = triangle.corners;
            const Vec3 facing = triangle.facing();
            const double awayM = dot(a - origin, facing) / dot(direction, facing);
            const Vec3 hit = origin + direction * awayM;
            const auto isLeftOf = [&](const Vec3 &from, const Vec3 &to) {
                return dot(cross(to - from, hit - from), facing) >= 0;
            };
            if (awayM > 0 && awayM < nearestM && isLeftOf(a, b) && isLeftOf(b, c)
                && isLeftOf(c, a)) {
                nearestM = awayM;
                isFromBehind = dot(direction, facing) > 0;
            }
        }
        return isFromBehind ? nearestM : Box::infinity;
    }

    static void checkNormalsAndTop(const Triangles &triangles)
    {
        double topM = 0;
        for (const Triangle &triangle : triangles) {
            for (std::size_t i = 0; i < 3; ++i) {
                QVERIFY(std::isfinite(length(triangle.corners[i])));
                COMPARE_NEAR(length(triangle.normals[i]), 1, 1e-4);
                QVERIFY(dot(triangle.normals[i], triangle.facing()) > -1e-3);
                topM = std::max(topM, triangle.corners[i].z);
            }
        }
        COMPARE_NEAR(topM, statedHeightM, 1e-3);
    }

    /// Just under the roof, all along each wall, a level ray must find that wall.
    static void checkSeams(const Volume &volume, const Triangles &walls, const Triangles &roofs,
                           Random &random)
    {
        for (const Wall &wall : volume.walls) {
            for (int i = 0; i < 3; ++i) {
                const Vec3 outward = atHeight(wall.outward(), 0);
                const Vec3 foot = atHeight(mix(wall.from, wall.to, random.between(0.05, 0.95)), 0)
                                  - outward * 2e-3;
                const double roofM = distanceToExit(roofs, foot, {0, 0, 1});
                QVERIFY(roofM <= statedHeightM + 1e-3);
                QVERIFY(distanceToExit(walls, foot + Vec3{0, 0, roofM - 0.1}, outward) < 0.01);
                if (volume.roof.shape != RoofShape::Flat)
                    QVERIFY(distanceToExit(walls, foot + Vec3{0, 0, roofM + 0.1}, outward) > 0.01);
            }
        }
    }

    static void checkClosed(const Polygon &footprint, const Triangles &all, Random &random)
    {
        for (int i = 0; i < 80; ++i) {
            const Vec2 inside{random.between(-16, 16), random.between(-16, 16)};
            const Vec3 direction =
                atHeight(directionOf(random.between(0, 360)), random.between(0, 3));
            if (contains(footprint, inside))
                QVERIFY(std::isfinite(distanceToExit(all, atHeight(inside, 2), direction)));
        }
    }

private slots:
    void everyRoofClosesItsWalls_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char *shape :
             {"flat", "gabled", "hipped", "half-hipped", "pyramidal", "skillion", "saltbox",
              "gambrel", "mansard", "round", "dome", "onion", "cone"}) {
            QTest::newRow(shape) << shape;
        }
    }

    void everyRoofClosesItsWalls()
    {
        QFETCH(QString, shape);
        const std::array extras{"note=none",         "roof:height=5",           "roof:angle=20",
                                "roof:direction=70", "roof:orientation=across", "roof:levels=1"};
        for (int seed = 0; seed < footprintCount && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const QString tags = QString("building=yes height=%1 roof:shape=%2 %3")
                                     .arg(statedHeightM)
                                     .arg(shape, random.pick(extras));
            const Cell town = testing::Plot().add(randomFootprint(random), tags).raised();
            const auto naming = qScopeGuard([&] {
                if (QTest::currentTestFailed())
                    qWarning() << "seed" << seed << tags;
            });
            QVERIFY(town.problems.empty());
            const Chunk chunk = testing::meshHouses(town);
            const Triangles walls = trianglesOf(chunk, Surface::Wall);
            const Triangles roofs = trianglesOf(chunk, Surface::Roof);
            Triangles all = walls;
            all.insert(all.end(), roofs.begin(), roofs.end());
            const Volume &volume = town.buildings.at(0).volumes.at(0);
            checkNormalsAndTop(all);
            checkSeams(volume, walls, roofs, random);
            checkClosed(volume.footprint, all, random);
        }
    }
};

TOWNTOUR_TEST(SolidsTest)
#include "solids_test.moc"
