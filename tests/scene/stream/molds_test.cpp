#include "scene/meshers/lettering.h"
#include "scene/meshers/molds.h"
#include "tests/support/test.h"

#include <QGuiApplication>

using namespace scene;

namespace {

const bool hasFonts = testing::useApplication([](int &argc, char **argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
});

} // namespace

class MoldsTest : public QObject {
    Q_OBJECT

    static Lettering signSaying(const QString &text, const char *kind = "shop_sign")
    {
        const osm::Prop sign{&osm::propKind(kind), {0, 0, 3}, 180, {}, 0, text, {4, 1, 1}};
        return letter(std::array{&sign}, {});
    }

private slots:
    void figuresFaceOutwardAndStayLight()
    {
        for (const Mold &mold : molds()) {
            for (const Mesh &mesh :
                 mold.family == Mold::Family::Figure ? mold.meshes : std::vector<Mesh>()) {
                QVERIFY2(mesh.triangleCount() > 0 && mesh.triangleCount() < 700,
                         qPrintable(mold.name));
                for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                    const auto corner = [&](std::size_t k) {
                        return mesh.positionOf(mesh.vertices[mesh.indices[i + k]]);
                    };
                    Vec3 normal;
                    for (std::size_t k = 0; k < 3; ++k)
                        normal = normal + fromRenderAxes(mesh.vertices[mesh.indices[i + k]].normal);
                    QVERIFY2(dot(cross(corner(1) - corner(0), corner(2) - corner(0)), normal) >= 0,
                             qPrintable(mold.name));
                }
            }
        }
    }

    void anActorIsAsLargeAsTheRoomThatItClaims()
    {
        for (const osm::ActorType &type : osm::actorTypes()) {
            const auto [low, high] = extentOf(type.figure);
            COMPARE_NEAR(high.y - low.y, type.lengthM, 0.35);
            COMPARE_NEAR(high.x - low.x, type.widthM, 0.3);
            COMPARE_NEAR(low.z, 0, 0.06);
        }
    }

    void aCyclistLeansIntoABend()
    {
        const osm::Actor rider{1, osm::ActorKind::Cyclist, {{{}, {0, 1, 0}}}, 6, 0, 0.05};
        const Placement placement = placementsOf(osm::Bustle{{rider}}).at(0);
        QCOMPARE_LT(placement.axes()[2].x, -0.1);
        QCOMPARE_GT(placement.gait, 0);
    }

    void textReadsFromLeftToRightAndFitsItsBoard()
    {
        for (const QString &text :
             {QString("Bäckerei"), QString(5000, 'W'), QString("a\nb\u202e")}) {
            const Mesh mesh = signSaying(text).mesh;
            QCOMPARE(mesh.vertices.size(), 4);
            QCOMPARE_LT(mesh.positionOf(mesh.vertices[0]).x, mesh.positionOf(mesh.vertices[1]).x);
            QCOMPARE_LT(mesh.vertices[0].uv[0], mesh.vertices[1].uv[0]);
            QCOMPARE_LE(mesh.vertices[1].uv[0], 1);
            QCOMPARE_LE(mesh.bounds().max.x, 2);
        }
        QCOMPARE(signSaying("Main", "street_sign").mesh.vertices.size(), 8);
    }

    void markupStaysPlainAndScriptsAreNotBoxes()
    {
        const auto widthOf = [](const QString &text) {
            return signSaying(text).mesh.vertices[1].uv[0];
        };
        QCOMPARE_GT(widthOf("<b>x</b>"), 3 * widthOf("x"));
        QCOMPARE_GT(widthOf("a&b"), 1.2 * widthOf("ab"));
        // Boxes would look alike.
        for (const auto &[one, other] :
             {std::pair{"東京", "大阪"}, {"कमल", "नयन"}, {"خبز", "شاي"}, {"ไทย", "กขค"}})
            QVERIFY2(signSaying(one).sheet != signSaying(other).sheet, one);
    }
};

TOWNTOUR_TEST(MoldsTest)
#include "molds_test.moc"
