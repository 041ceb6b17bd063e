#include "osm/build_town.h"
#include "osm/buildings/add_buildings.h"
#include "osm/elevation/load_elevation.h"
#include "osm/read/read_clip.h"
#include "scene/buildings/mesh_buildings.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace osm;
using namespace scene;

class TownsFullTest : public QObject {
    Q_OBJECT

private slots:
    void realBuildingsAreSound_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("embedded") << testing::embeddedTownPath();
        for (const char *name :
             {"kallby.osm", "porto.osm.pbf", "london.osm.pbf", "singapore.osm.pbf",
              "monaco.osm.pbf", "redon-overpass.osm", "aberdeen.geojson"})
            QTest::newRow(name) << testing::outsideFile(name);
    }

    void realBuildingsAreSound()
    {
        QFETCH(QString, path);
        if (path.isEmpty())
            QSKIP("TOWNTOUR_TOWNS does not have this town");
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

    void noWallFloatsOnRealHills_data()
    {
        QTest::addColumn<QString>("raster");
        QTest::newRow("andorra.osm.pbf") << testing::outsideFile("N42E001.hgt.zip");
        QTest::newRow("monaco.osm.pbf") << testing::outsideFile("N43E007.hgt.zip");
    }

    void noWallFloatsOnRealHills()
    {
        QFETCH(QString, raster);
        if (raster.isEmpty())
            QSKIP("TOWNTOUR_TOWNS does not have this raster");
        const Clip clip = readClip({testing::outsideFile(QTest::currentDataTag())});
        const Town town =
            buildTown(clip, 750, loadElevation(raster, clip.projection, 750).elevation, {});
        QVERIFY(town.buildings.size() > 300);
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
