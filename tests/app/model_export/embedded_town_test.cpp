#include "app/export/gltf/write_gltf.h"
#include "osm/generate/atlas/build_town.h"
#include "osm/read/read_clip.h"
#include "scene/meshers/mesh_town.h"
#include "tests/app/model_export/glb_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

class EmbeddedTownTest : public QObject {
    Q_OBJECT

private slots:
    void berlinHasItsSizeInMeters()
    {
        constexpr double radiusM = 300;
        const osm::LatLon televisionTower{52.5208, 13.4094};
        const osm::Town town = osm::buildTown(
            osm::readClip({testing::embeddedTownPath(), televisionTower, radiusM, radiusM}),
            radiusM);
        const QString path = testing::scratchPath("berlin.glb");
        app::writeGltf({town, scene::meshTown(town)}, path);

        const testing::GlbFile glb(path);
        const auto boundsOf = [&](const QStringList &nodes) {
            scene::Bounds bounds;
            for (const QString &node : nodes) {
                const QList<float> xyz =
                    glb.floats(glb.firstPrimitive(glb.node(node))["attributes"]["POSITION"]);
                for (int i = 0; i < xyz.size(); i += 3)
                    bounds.add({xyz[i], xyz[i + 1], xyz[i + 2]});
            }
            return bounds;
        };
        const scene::Bounds ground = boundsOf({"Ground"});
        COMPARE_NEAR(ground.max.x - ground.min.x, 2 * radiusM, 30);
        COMPARE_NEAR(ground.max.z - ground.min.z, 2 * radiusM, 30);
        COMPARE_NEAR(boundsOf({"Walls", "Roofs"}).max.y, 368, 6);
    }
};

TOWNTOUR_TEST(EmbeddedTownTest)
#include "embedded_town_test.moc"
