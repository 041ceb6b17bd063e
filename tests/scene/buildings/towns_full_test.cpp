#include "osm/buildings/add_buildings.h"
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
};

TOWNTOUR_TEST(TownsFullTest)
#include "towns_full_test.moc"
