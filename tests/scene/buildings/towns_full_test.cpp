#include "osm/generate/buildings/add_buildings.h"
#include "scene/meshers/mesh_buildings.h"
#include "tests/scene/buildings/houses.h"
#include "tests/support/swept_towns.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

using namespace osm;
using namespace scene;

class TownsFullTest : public QObject {
    Q_OBJECT

private slots:
    void realBuildingsAreSound_data() { testing::addSweptTowns(); }

    void realBuildingsAreSound()
    {
        QFETCH(QString, path);
        const Cell town = testing::buildCrop(testing::readClip({path}), 750);
        const Chunk chunk = testing::meshHouses(town);

        QVERIFY(!town.buildings.empty());
        for (const Building &building : town.buildings) {
            QVERIFY(!building.volumes.empty());
            for (const Volume &volume : building.volumes) {
                const QByteArray id = volume.id.toString().toUtf8();
                QVERIFY2(volume.isOfPrisms() ? !volume.prisms.empty()
                                             : !volume.roof.surface.indices.empty(),
                         id);
                QVERIFY2(volume.minHeightM < volume.heightM, id);
                QVERIFY2(volume.minHeightM <= volume.wallHeightM() + 1e-6, id);
            }
        }
        for (const Mesh &surface : chunk.meshes) {
            for (const Vertex &vertex : surface.vertices) {
                QVERIFY(length(fromRenderAxes(vertex.position)) < 2000);
                COMPARE_NEAR(length(fromRenderAxes(vertex.normal)), 1, 1e-4);
            }
        }
    }

    void noWallFloats_data() { testing::addSweptTowns(); }

    void noWallFloats()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        const testing::CenteredClip clip = testing::readClip({path});
        const Cell town = testing::buildOn(terrain, clip);
        QVERIFY(town.buildings.size() > 30);
        for (const Building &building : town.buildings) {
            for (const Volume &volume : building.volumes) {
                QCOMPARE(volume.floorM, building.volumes.front().floorM);
                for (const Wall &wall : volume.walls) {
                    for (int step = 0; step < 37; ++step) {
                        const double groundM =
                            town.terrain.heightAt(mix(wall.from, wall.to, step / 37.0));
                        QVERIFY2(volume.footM <= groundM, qPrintable(volume.id.toString()));
                        QVERIFY2(volume.topM() > groundM, qPrintable(volume.id.toString()));
                    }
                }
            }
        }
    }
};

TOWNTOUR_TEST(TownsFullTest)
#include "towns_full_test.moc"
