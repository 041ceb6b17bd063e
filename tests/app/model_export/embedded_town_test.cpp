#include "app/export/gltf/write_gltf.h"
#include "tests/app/model_export/glb_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"
#include <QJsonArray>
#include <QJsonObject>

class EmbeddedTownTest : public QObject {
    Q_OBJECT

private slots:
    void berlinHasItsSizeInMeters()
    {
        constexpr double radiusM = 300;
        const osm::LatLon televisionTower{52.5208, 13.4094};
        const auto town = testing::openTown(testing::embeddedTownPath(), televisionTower, radiusM);
        const QString path = testing::scratchPath("berlin.glb");
        app::writeGltf({app::modelOf(*town, televisionTower, 0.55,
                                     [](const osm::Box &) { return std::vector<osm::Vec3>(); })},
                       path);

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
        COMPARE_NEAR(ground.max.x, radiusM, 15);
        COMPARE_NEAR(ground.max.z - ground.min.z, 2 * radiusM, 30);
        const QJsonArray nodes = glb["nodes"].toArray();
        const auto tower = std::ranges::find_if(nodes, [](const QJsonValue &node) {
            return node["extras"]["tags"]["wikidata"] == "Q151356";
        });
        QVERIFY(tower != nodes.end());
        COMPARE_NEAR(boundsOf({tower->toObject().value("name").toString()}).max.y, 368, 6);
    }
};

TOWNTOUR_TEST(EmbeddedTownTest)
#include "embedded_town_test.moc"
