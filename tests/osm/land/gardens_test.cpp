#include "osm/base/random.h"
#include "osm/geometry/region.h"
#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class GardensTest : public QObject {
    Q_OBJECT

    static Sketch lane()
    {
        Sketch sketch;
        sketch.line({{-150, 0}, {150, 0}}, "highway=residential sidewalk=no");
        for (const double x : {-30, 0, 30})
            sketch.area({{x - 6, 14}, {x + 6, 23}}, "building=house");
        return sketch;
    }

private slots:
    void eachHouseGetsAPlotWithADrivewayAndAPath()
    {
        const Cell town = lane().build();
        QCOMPARE(propsOf(town, "driveway").size(), 3);
        QCOMPARE_GT(propsOf(town, "shrub").size(), 3);
        for (const double x : {-30, 0, 30}) {
            QCOMPARE(colorAt(town, {x, 8}), "paving");
            QCOMPARE(colorAt(town, {x, 30}), "grass");
        }
        double borderM = 0;
        for (const Barrier &barrier : town.barriers) {
            borderM += length(barrier.line);
            QCOMPARE_GT(boundsOf(barrier.line).min.y, 3);
        }
        QCOMPARE_GT(borderM, 220);
    }

    void whatIsMappedWins()
    {
        Sketch sketch = lane();
        sketch.line({{-60, 4.5}, {60, 4.5}}, "barrier=fence");
        sketch.line({{9, 0}, {9, 16}}, "highway=service service=driveway");
        sketch.area({{-60, 27}, {60, 60}}, "leisure=pitch");
        const Cell town = sketch.build();
        QCOMPARE(colorAt(town, {0, 30}), "pitch");
        for (const Barrier &barrier : town.barriers) {
            const Box bounds = boundsOf(barrier.line);
            QVERIFY(barrier.kind == Barrier::Kind::Fence
                    || (bounds.max.y > 7 && bounds.max.y < 27));
        }
        const std::vector<Prop> driveways = propsOf(town, "driveway");
        QCOMPARE(driveways.size(), 1);
        QVERIFY(driveways.front().id);
    }

    void noPlotCrossesARoadAPathOrWater()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            const auto anywhere = [&] {
                return Vec2{random.between(-120, 120), random.between(-120, 120)};
            };
            Sketch sketch;
            std::vector<Polyline> ways;
            for (int i = 0; i < 8; ++i)
                sketch.line(ways.emplace_back(Polyline{anywhere(), anywhere(), anywhere()}),
                            i % 2 ? "highway=residential" : "highway=footway");
            const Box pond = Box::around(anywhere(), 20);
            sketch.area(pond, "natural=water");
            for (int i = 0; i < 40; ++i)
                sketch.area(Box::around(anywhere(), random.between(4, 6)), "building=house");
            const Cell town = sketch.build();
            QCOMPARE_GT(town.barriers.size(), 20);
            for (const Barrier &barrier : town.barriers) {
                const Vec2 from = barrier.line.front();
                const Vec2 to = barrier.line.back();
                QVERIFY(colorAt(town, mix(from, to, 0.5)) != "water");
                for (const Polyline &way : ways) {
                    for (std::size_t i = 1; i < way.size(); ++i)
                        QCOMPARE_GT(crossingFraction(from, to, way[i - 1], way[i]), 1);
                }
            }
        }
    }
};

TOWNTOUR_TEST(GardensTest)
#include "gardens_test.moc"
