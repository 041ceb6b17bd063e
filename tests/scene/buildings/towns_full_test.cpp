#include "osm/generate/buildings/add_buildings.h"
#include "osm/read/read_clip.h"
#include "scene/meshers/mesh_buildings.h"
#include "tests/support/swept_towns.h"
#include "tests/support/test.h"

using namespace osm;
using namespace scene;

class TownsFullTest : public QObject {
    Q_OBJECT

private slots:
    void realBuildingsAreSound_data() { testing::addSweptTowns(); }

    void realBuildingsAreSound()
    {
        QFETCH(QString, path);
        Town town;
        town.radiusM = 750;
        const Clip clip = readClip({path});
        addBuildings(clip, town);
        TownMesh mesh{{{Box::around({}, 750), {}}}};
        meshBuildings(town, 0.55, mesh, {});

        QVERIFY(!town.buildings.empty());
        for (const Building &building : town.buildings) {
            QVERIFY(!building.volumes.empty());
            for (const Volume &volume : building.volumes) {
                const QByteArray id = volume.id.toString().toUtf8();
                QVERIFY2(!volume.roof.surface.indices.empty(), id);
                QVERIFY2(volume.minHeightM < volume.heightM, id);
                QVERIFY2(volume.minHeightM <= volume.wallHeightM() + 1e-6, id);
            }
        }
        for (const Mesh &surface : mesh.chunks[0].meshes) {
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
        const Clip clip = readClip({path});
        const Town town = testing::buildOn(terrain, clip);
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
