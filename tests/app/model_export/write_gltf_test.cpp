#include "app/export/gltf/write_gltf.h"
#include "scene/materials/paint.h"
#include "tests/app/model_export/glb_file.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QQuaternion>
#include <QSet>

class WriteGltfTest : public QObject {
    Q_OBJECT

    using Glb = testing::GlbFile;
    using Surface = scene::Surface;

    app::CropModel m_model;

    Glb exported(const std::function<tour::Pose(double)> &poseAt = {}, double durationS = 0) const
    {
        const QString path = testing::scratchPath("tówn.glb");
        app::writeGltf({m_model, poseAt, durationS, 45, "Sigtuna"}, path);
        return Glb(path);
    }

    static QList<float> attribute(const Glb &glb, const QString &node, const QString &name)
    {
        return glb.floats(glb.firstPrimitive(glb.node(node))["attributes"][name]);
    }

private slots:
    void init() { m_model = {.center = {59.617, 17.723}}; }

    void anEmptyTownHasItsOriginAndCredit()
    {
        const Glb glb = exported();
        QCOMPARE(glb["asset"]["version"], "2.0");
        QVERIFY(glb["asset"]["copyright"].toString().contains("© OpenStreetMap contributors"));
        QCOMPARE(glb["asset"]["extras"]["origin"]["lat"], 59.617);
        QCOMPARE(glb["asset"]["extras"]["origin"]["lon"], 17.723);
        QCOMPARE(glb["nodes"][glb["scenes"][0]["nodes"][0].toInt(-1)]["name"], "Sigtuna");
        for (const char *mustNotBeEmpty : {"meshes", "buffers", "accessors", "animations"})
            QVERIFY(glb[mustNotBeEmpty].isUndefined());
    }

    void aFaceKeepsItsMetersAndColor()
    {
        m_model.land[Surface::Structure].addFace({{10, 20, 0}, {40, 20, 0}, {40, 20, 9}},
                                                 scene::structurePaint({0.5, 0.25, 0}));
        const Glb glb = exported();
        QCOMPARE(attribute(glb, "Structures", "POSITION"),
                 (QList<float>{10, 0, -20, 40, 0, -20, 40, 9, -20}));
        QCOMPARE(attribute(glb, "Structures", "NORMAL").mid(0, 3), (QList<float>{0, 0, 1}));
        QCOMPARE(attribute(glb, "Structures", "COLOR_0").mid(0, 6),
                 (QList<float>{0.5, 0.25, 0, 0.5, 0.25, 0}));
        QCOMPARE(glb["materials"].toArray().size(), 1);
        QCOMPARE(glb["materials"][0]["pbrMetallicRoughness"]["metallicFactor"], 0);
    }

    void groundLayersLieApart()
    {
        for (const int layer : {0, 5, 5})
            m_model.land[Surface::Ground].addFace(
                {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                scene::groundPaint({}, scene::GroundPattern::Plain, layer));
        const QList<float> positions = attribute(exported(), "Ground", "POSITION");
        QCOMPARE(positions.size(), 27);
        QCOMPARE(positions[1], 0);
        COMPARE_NEAR(positions[10], 0.02, 1e-6);
        COMPARE_NEAR(positions[19], 0.0202, 1e-4);
    }

    void badVerticesAreMended()
    {
        scene::Mesh &details = m_model.land[Surface::Detail];
        const scene::Paint glaring{{2, -1, float(qQNaN())}};
        details.addVertex({0, 0, 5}, {}, glaring);
        details.addVertex({1, 0, 5}, {0, 0, 3}, glaring);
        details.addVertex({0, 1, 5}, {qQNaN(), 0, 0}, glaring);
        details.addVertex({qInf(), 0, 0}, {0, 0, 1}, glaring);
        details.indices = {0, 1, 2, 0, 1, 1, 0, 1, 3};
        const Glb glb = exported();
        QCOMPARE(attribute(glb, "Details", "NORMAL"), (QList<float>{0, 1, 0, 0, 1, 0, 0, 1, 0}));
        QCOMPARE(attribute(glb, "Details", "COLOR_0").mid(0, 3), (QList<float>{1, 0, 0}));
        QCOMPARE(
            glb["accessors"][glb.firstPrimitive(glb.node("Details"))["indices"].toInt()]["count"],
            3);
    }

    void treesShareTheirTriangles()
    {
        osm::Cell wood;
        for (int i = 0; i < 200; ++i)
            wood.trees.push_back({{double(i), 7, 2},
                                  10,
                                  3,
                                  i % 2 == 0 ? osm::TreeKind::Spruce : osm::TreeKind::Lime,
                                  true,
                                  std::uint64_t(i)});
        m_model.placements = scene::placementsOf(wood.trees);
        const Glb glb = exported();
        int trees = 0;
        QSet<int> shapes;
        for (const QJsonValue node : glb["nodes"].toArray()) {
            if (node["mesh"].isUndefined())
                continue;
            ++trees;
            shapes.insert(glb.firstPrimitive(node)["indices"].toInt());
            QCOMPARE(node["translation"][2], -7);
        }
        QCOMPARE(trees, 200);
        QCOMPARE_LE(shapes.size(), 5);
    }

    void theCameraFollowsTheTour()
    {
        const auto poseAt = [](double timeS) {
            return tour::Pose{{timeS, 5, 0}, osm::wrapDeg(100 * timeS), 20, 50};
        };
        const Glb glb = exported(poseAt, 8);
        COMPARE_NEAR(glb["cameras"][0]["perspective"]["yfov"].toDouble(), osm::radians(45), 1e-6);
        const QJsonValue animation = glb["animations"][0];
        QCOMPARE(glb["nodes"][animation["channels"][0]["target"]["node"].toInt()]["camera"], 0);
        const QList<float> times = glb.floats(animation["samplers"][0]["input"]);
        const QList<float> eyes = glb.floats(animation["samplers"][0]["output"]);
        const QList<float> turns = glb.floats(animation["samplers"][1]["output"]);
        QCOMPARE(times.size(), 241);
        QCOMPARE(times.last(), 8);
        QQuaternion previous(turns[3], turns[0], turns[1], turns[2]);
        for (int i = 0; i < times.size(); ++i) {
            const QQuaternion turn(turns[4 * i + 3], turns[4 * i], turns[4 * i + 1],
                                   turns[4 * i + 2]);
            const QVector3D target = QVector3D(eyes[3 * i], eyes[3 * i + 1], eyes[3 * i + 2])
                                     + turn * QVector3D(0, 0, -50);
            COMPARE_NEAR(target.distanceToPoint({times[i], 0, -5}), 0, 0.001);
            COMPARE_NEAR((turn * QVector3D(1, 0, 0)).y(), 0, 1e-5);
            QCOMPARE_GT(QQuaternion::dotProduct(std::exchange(previous, turn), turn), 0.99);
        }
    }

    void aFailureHarmsNothing()
    {
        const QString path = testing::writeFile("earlier.glb", "earlier");
        const auto failing = [](double) -> tour::Pose { throw osm::Canceled(); };
        QVERIFY_THROWS_EXCEPTION(osm::Canceled, app::writeGltf({m_model, failing, 1}, path));
        QVERIFY_THROWS_EXCEPTION(osm::Error, app::writeGltf({m_model}, path + "/inside.glb"));
        QCOMPARE(testing::readFile(path), "earlier");
    }
};

TOWNTOUR_TEST(WriteGltfTest)
#include "write_gltf_test.moc"
