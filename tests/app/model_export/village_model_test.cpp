#include "osm/geometry/vec.h"
#include "tests/app/model_export/glb_file.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QQuaternion>

class VillageModelTest : public QObject {
    Q_OBJECT

    std::optional<testing::GlbFile> m_glb;
    QJsonObject m_state;

    const testing::GlbFile &glb() const { return m_glb.value(); }

private slots:
    void initTestCase()
    {
        testing::village().save("village.osm");
        const QString tour = testing::writeFile(
            "village.tour.json", R"({"format": 2, "town": "village.osm", "size": "portrait",
            "corrections": [{"id": "way/6", "tags": {"height": 9, "roof:shape": "gabled", "roof:material": "tiles"}}, {"id": "way/5", "hide": true}]})");
        const QString path = testing::scratchPath("village.glb");
        QCOMPARE(testing::towntour({"export", tour, "-o", path}).exitCode, 0);
        m_glb.emplace(path);
        m_state = testing::towntour({"state", tour}).json();
    }

    void eachBuildingIsANamedNodeWithItsTags()
    {
        QCOMPARE(glb().node("Buildings")["children"].toArray().size(), 6);
        QVERIFY(glb().node("Linden Road 10 (way/5)").isUndefined());
        const QJsonValue extras = glb().node("Linden Road 12 (way/6)")["extras"];
        QCOMPARE(extras["osm_id"], "way/6");
        QCOMPARE(extras["tags"]["addr:city"], "Oakby");
        QCOMPARE(extras["tags"]["height"], "9");
        QCOMPARE(extras["corrected"], true);
        for (const QJsonValue node : glb()["nodes"].toArray())
            QVERIFY(!node["name"].toString().isEmpty());
    }

    void wallsHaveWindowsAndRoofsTiles()
    {
        QMap<QString, QImage> textures;
        double topM = 0;
        for (const QJsonValue primitive :
             glb()["meshes"][glb().node("Linden Road 12 (way/6)")["mesh"].toInt()]["primitives"]
                 .toArray()) {
            const QJsonValue material = glb()["materials"][primitive["material"].toInt()];
            const QJsonValue texture =
                material["pbrMetallicRoughness"]["baseColorTexture"]["index"];
            if (texture.isUndefined())
                continue;
            textures[material["name"].toString()] = glb().image(texture);
            QVERIFY(!glb().floats(primitive["attributes"]["TEXCOORD_0"]).isEmpty());
            topM = std::max(
                topM, glb()["accessors"][primitive["attributes"]["POSITION"].toInt()]["max"][1]
                          .toDouble());
        }
        COMPARE_NEAR(topM, 9, 0.01);
        QCOMPARE(textures.size(), 3);
        // A joint is darker than a tile, and glass darker than its frame.
        QCOMPARE_LT(qGray(textures["Roof tiles"].pixel(32, 3)),
                    qGray(textures["Roof tiles"].pixel(32, 32)) - 10);
        QCOMPARE(qAlpha(textures["Windows 1"].pixel(58, 70)), 255);
        QCOMPARE_LT(qGray(textures["Windows 1"].pixel(52, 90)), 110);
    }

    void theSunAndTheCameraAreTheFilms()
    {
        QCOMPARE(glb()["cameras"][0]["perspective"]["aspectRatio"], 9.0 / 16);
        COMPARE_NEAR(std::tan(glb()["cameras"][0]["perspective"]["yfov"].toDouble() / 2) * 9 / 16,
                     std::tan(osm::radians(25)), 1e-6);
        QCOMPARE(glb()["extensions"]["KHR_lights_punctual"]["lights"][0]["type"], "directional");
        const QJsonValue turn = glb().node("Sun")["rotation"];
        const QVector3D sun = QQuaternion(float(turn[3].toDouble()), float(turn[0].toDouble()),
                                          float(turn[1].toDouble()), float(turn[2].toDouble()))
                              * QVector3D(0, 0, 1);
        COMPARE_NEAR(osm::degrees(std::asin(sun.y())),
                     m_state.value("sun")["elevation_deg"].toDouble(), 0.01);
        COMPARE_NEAR(osm::bearingDeg({sun.x(), -sun.z()}),
                     m_state.value("sun")["azimuth_deg"].toDouble(), 0.01);
    }
};

TOWNTOUR_TEST(VillageModelTest)
#include "village_model_test.moc"
