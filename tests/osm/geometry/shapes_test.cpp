#include "osm/base/mishaps.h"
#include "osm/base/parallel.h"
#include "osm/geometry/box_index.h"
#include "osm/geometry/shapes.h"
#include "tests/support/test.h"

using namespace osm;

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void aBowtieBecomesTwoTriangles()
    {
        const Polygon bowtie{{{0, 0}, {10, 10}, {10, 0}, {0, 10}}, {}};
        QVERIFY(!shapes::isValid(bowtie));
        QCOMPARE(shapes::repair(bowtie).size(), 2);
        QCOMPARE(area(shapes::repair(bowtie)), 50);
    }

    void trianglesLeaveHolesOpen()
    {
        const Polygons frame =
            shapes::subtract({rectangle(Box::around({}, 10))}, {rectangle(Box::around({}, 5))});
        const auto [points, indices] = shapes::triangulate(frame.front());
        double sum = 0;
        for (std::size_t i = 0; i < indices.size(); i += 3)
            sum += signedArea({points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]});
        QCOMPARE(points.size(), 8);
        QCOMPARE(sum, 300);
    }

    void overlapsCountOnce()
    {
        const Polygons two{rectangle({{0, 0}, {10, 10}}), rectangle({{5, 0}, {15, 10}})};
        QCOMPARE(area(shapes::unite(two)), 150);
        QCOMPARE(area(shapes::grow(two, 1, shapes::Corners::Sharp)), 17 * 12);
        QCOMPARE(area(shapes::cropToBox(two[0], {{5, 5}, {20, 20}})), 25);
    }

    void theIndexFindsWhatTouches()
    {
        const BoxIndex index({Box::around({0, 0}, 1), Box(), Box::around({5, 0}, 1)});
        QCOMPARE(index.touching(Box::around({3.5, 0}, 1)), std::vector<std::uint32_t>{2});
    }

    void aFailureInGeosIsNotedFromAnyThread()
    {
        const osm::Polygons bowtie{{{{0, 0}, {10, 10}, {10, 0}, {0, 10}}}};
        const QStringList mishaps = osm::mishapsDuring([&] {
            osm::parallelFor(
                50, [&](std::size_t) { osm::shapes::subtract(bowtie, {osm::disc({5, 5}, 3, 8)}); });
        });
        QCOMPARE(mishaps.size(), 50);
        QVERIFY(mishaps[0].contains("TopologyException"));
    }
};

TOWNTOUR_TEST(ShapesTest)
#include "shapes_test.moc"
