#include "scene/materials/paint.h"
#include "scene/materials/roof_accent.h"
#include "scene/meshers/mesh_buildings.h"
#include "tests/osm/buildings/plot.h"
#include "tests/scene/buildings/houses.h"
#include "tests/support/test.h"

#include <QColor>

using namespace scene;

class RoofAccentTest : public QObject {
    Q_OBJECT

    const Color m_gray = Color::fromSrgb(0x8c8c8c);

    static double hueDeg(Color color)
    {
        return QColor::fromRgbF(color.red, color.green, color.blue).hsvHueF() * 360;
    }

    static std::vector<Color> colorsOf(const QString &tags, double strength)
    {
        const Chunk chunk = testing::meshHouses(testing::Plot().add({}, {20, 12}, tags).raised());
        std::vector<Color> colors;
        for (const Vertex &vertex : chunk[Surface::Roof].vertices)
            colors.push_back(roofColorOf(vertex.paint, strength));
        return colors;
    }

private slots:
    void zeroChangesNothing()
    {
        QCOMPARE(accented(m_gray, {1, 30, false}, 0), m_gray);
        QCOMPARE(accented(m_gray, {1, 30, true}, 0), m_gray);
    }

    void onlyWhatFacesUpIsLightened()
    {
        QCOMPARE(accented(m_gray, {0, 30}, 1), m_gray);
        QCOMPARE(accented(m_gray, {-1, 30}, 1), m_gray);
        const Color lit = accented(m_gray, {1, 30}, 0.55);
        QVERIFY(lit.blue > m_gray.blue && lit.red > lit.blue);
    }

    void tallerRoofsAreLighter()
    {
        QVERIFY(accented(m_gray, {1, 40}, 0.55).red > accented(m_gray, {1, 6}, 0.55).red + 0.03);
    }

    void pitchedAndTaggedRoofsKeepTheirHue()
    {
        for (const char *tags :
             {"building=yes roof:shape=gabled", "building=yes roof:shape=flat roof:colour=blue"}) {
            const Color plain = colorsOf(tags, 0).at(0);
            const Color lit = colorsOf(tags, 1).at(0);
            QVERIFY(lit.green > plain.green);
            COMPARE_NEAR(hueDeg(lit), hueDeg(plain), 1.5);
        }
    }

    void aFlatRoofEndsLightButNotWhite()
    {
        const Color deck = colorsOf("building=yes height=20 roof:shape=flat", 0.55).at(0);
        QVERIFY(deck.red > Color::fromSrgb(qRgb(185, 0, 0)).red);
        QVERIFY(deck.red < Color::fromSrgb(qRgb(208, 0, 0)).red);
    }
};

TOWNTOUR_TEST(RoofAccentTest)
#include "roof_accent_test.moc"
