#include "scene/meshers/mesh_cell.h"
#include "tests/osm/land/sketch.h"
#include "tests/scene/land/triangles.h"
#include "tests/support/swept_towns.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

using namespace osm;
using namespace testing;

class LandOfTownsTest : public QObject {
    Q_OBJECT

private slots:
    void theGroundIsWholeAndCarriesItsStreets_data() { addSweptTowns(); }

    void theGroundIsWholeAndCarriesItsStreets()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        const Cell town = buildOn(terrain, testing::readClip({path}));
        const scene::CellMesh mesh = scene::meshCell(town);
        QCOMPARE_LE(countFlaws(mesh, 748), 3); // of a million: some fall on an edge
        for (const Triangle &triangle : trianglesOf(mesh, scene::Surface::Ground))
            COMPARE_NEAR(triangle.floatingM(town.terrain), 0, 0.001);

        for (const Road &road : town.roads) {
            for (std::size_t i = 1; !road.isTunnel && i < road.points.size(); ++i) {
                const Vec3 &point = road.points[i];
                const Vec2 middle = mix(point, road.points[i - 1], 0.5).xy();
                if (!town.square.contains(point.xy()))
                    continue;
                const auto holds = [&](const Trench &trench) {
                    return distanceToSegment(point.xy(), trench.from.xy(), trench.to.xy()) < 0.1;
                };
                QVERIFY(point.z > town.terrain.heightAt(point.xy()) - 0.3
                        || std::ranges::any_of(town.trenches, holds));
                const auto floods = [&](const Water &water) {
                    return contains(water.outline, middle);
                };
                QVERIFY2(road.isBridge || std::ranges::none_of(town.waters, floods),
                         qPrintable(road.id.toString()));
            }
        }
    }
};

TOWNTOUR_TEST(LandOfTownsTest)
#include "towns_full_test.moc"
