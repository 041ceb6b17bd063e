#include "osm/base/random.h"
#include "osm/geometry/region.h"
#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class RegionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlainGeometryOnOverlappingShapes()
    {
        Random random(7);
        const auto somewhere = [&] {
            return Vec2{random.between(-90, 90), random.between(-90, 90)};
        };
        Polygons shapes{rectangle({{-500, -20}, {0, 0}})};
        for (int i = 0; i < 12; ++i) {
            const Vec2 center = somewhere();
            shapes.push_back(disc(center, random.between(8, 40), 3 + i));
            shapes.back().holes.push_back(disc(center, 3, 4).outer);
            orient(shapes.back());
        }
        const Region region(shapes, Box::around({}, 100));
        for (int i = 0; i < 3000; ++i) {
            const Vec2 point = somewhere();
            const bool isByOutline = std::ranges::any_of(
                shapes, [&](const Polygon &shape) { return distanceToOutline(shape, point) <= 5; });
            QCOMPARE(region.contains(point), contains(shapes, point));
            QCOMPARE(region.isNear(point, 5), isByOutline || contains(shapes, point));
        }
    }

    void aRayStopsAtTheFirstOutline()
    {
        const Region region(Polygons{rectangle({{30, -5}, {40, 5}})}, Box::around({}, 100));
        QCOMPARE(region.freeDistanceM({}, {1, 0}, 50), 30);
        QCOMPARE(region.freeDistanceM({}, {-1, 0}, 50), 50);
    }
};

TOWNTOUR_TEST(RegionTest)
#include "region_test.moc"
