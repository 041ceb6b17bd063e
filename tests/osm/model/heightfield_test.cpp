#include "osm/base/random.h"
#include "osm/model/heightfield.h"
#include "tests/support/test.h"

class HeightfieldTest : public QObject {
    Q_OBJECT

    using Vec2 = osm::Vec2;

    template <typename Land>
    static osm::Heightfield fieldOf(Land land, float toleranceM)
    {
        const osm::Lattice lattice(osm::Box::around({}, 150));
        std::vector<float> heightsM(lattice.size());
        lattice.forEachPoint(osm::Box::around({}, 1000),
                             [&](std::size_t i, Vec2 point) { heightsM[i] = float(land(point)); });
        return {lattice, heightsM, std::vector(lattice.size(), toleranceM)};
    }

    /// Every other one is a square on the lattice's own lines.
    static osm::Ring randomConvex(osm::Random &random, double cellM)
    {
        const Vec2 center{random.between(-60, 60), random.between(-60, 60)};
        if (random.chance(0.5)) {
            const Vec2 low =
                Vec2{std::round(center.x / cellM), std::round(center.y / cellM)} * cellM;
            const Vec2 high = low + Vec2{cellM, cellM} * std::ceil(random.between(0.5, 12));
            return {low, {high.x, low.y}, high, {low.x, high.y}};
        }
        const double radiusM = random.between(0.2, 60);
        osm::Ring ring(3 + random.next() % 20);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const double bearingDeg =
                -360 * (double(i) + random.between(0, 0.9)) / double(ring.size());
            ring[i] = center + osm::directionOf(bearingDeg) * radiusM;
        }
        return ring;
    }

private slots:
    void aPlaneKeepsItsHeightsAndItsNormal()
    {
        const auto plane = [](Vec2 point) { return 100 + 0.3 * point.x - 0.4 * point.y; };
        const osm::Heightfield field = fieldOf(plane, 0.1F);
        osm::Random random(1);
        for (int i = 0; i < 500; ++i) {
            const Vec2 point{random.between(-100, 100), random.between(-100, 100)};
            COMPARE_NEAR(field.heightAt(point), plane(point), 1e-4);
            COMPARE_NEAR(distance(field.normalAt(point), normalized(osm::Vec3{-0.3, 0.4, 1})), 0,
                         1e-4);
        }
    }

    void theCutPartsAreFlatAndMakeUpTheShape_data()
    {
        QTest::addColumn<float>("toleranceM");
        QTest::newRow("finest triangles") << 0.F;
        QTest::newRow("mixed triangles") << 0.9F;
        QTest::newRow("whole blocks") << 9.F;
    }

    void theCutPartsAreFlatAndMakeUpTheShape()
    {
        QFETCH(const float, toleranceM);
        osm::Random random(2);
        const auto field = fieldOf([&](Vec2) { return random.between(0, 1); }, toleranceM);
        for (int i = 0; i < 200; ++i) {
            const osm::Ring shape = randomConvex(random, field.lattice().cellM);
            std::vector<osm::Ring> parts;
            field.cut(shape,
                      [&](osm::ConvexView part) { parts.emplace_back(part.begin(), part.end()); });
            double areaM2 = 0;
            for (const osm::Ring &part : parts) {
                QCOMPARE_GT(osm::signedArea(part), 0);
                areaM2 += osm::signedArea(part);
                Vec2 sum;
                double sumM = 0;
                for (const Vec2 corner : part) {
                    sum = sum + corner;
                    sumM += field.heightAt(corner);
                }
                const auto corners = double(part.size());
                COMPARE_NEAR(field.heightAt(sum / corners), sumM / corners, 1e-5);
            }
            COMPARE_NEAR(areaM2, osm::signedArea(shape), 1e-6);
        }
    }
};

TOWNTOUR_TEST(HeightfieldTest)
#include "heightfield_test.moc"
