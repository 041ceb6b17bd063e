#include "osm/generate/buildings/describe_building.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QJsonArray>

using namespace osm;

class CasesTest : public QObject {
    Q_OBJECT

    struct Case : Cell {
        Projection projection;
    };

    static Case townOf(const QString &name)
    {
        const testing::CenteredClip clip =
            testing::readClip({testing::fixturePath("cases/" + name)});
        return {testing::buildCrop(clip, 750), clip.projection};
    }

    static QJsonObject entryOf(const Case &town, const QString &id)
    {
        for (const Building &building : town.buildings) {
            if (building.id.toString() == id)
                return describe(building, town.projection);
        }
        return {};
    }

    Case m_tags;

private slots:
    void initTestCase() { m_tags = townOf("tags.osm"); }

    void tagsGiveHeights_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("meters");
        QTest::newRow("way/1") << "height_m" << 7.5;
        QTest::newRow("way/2") << "height_m" << 22.0;
        QTest::newRow("way/3") << "height_m" << 174.96;
        QTest::newRow("way/4") << "height_m" << 2.24;
        QTest::newRow("way/5") << "height_m" << 89.1;
        QTest::newRow("way/6") << "height_m" << 7.5;
        QTest::newRow("way/7") << "height_m" << 7.5;
        QTest::newRow("way/8") << "wall_height_m" << 12.0;
        QTest::newRow("way/9") << "wall_height_m" << 9.0;
        QTest::newRow("way/10") << "height_m" << 10.0;
        QTest::newRow("way/11") << "height_m" << 5.0;
        QTest::newRow("way/14") << "height_m" << 6.0;
        QTest::newRow("way/15") << "height_m" << 4.0;
    }

    void tagsGiveHeights()
    {
        QFETCH(QString, key);
        QFETCH(double, meters);
        const QJsonObject entry = entryOf(m_tags, QTest::currentDataTag());
        QCOMPARE(entry[key].toDouble(), meters);
        COMPARE_NEAR(entry["footprint_m2"].toDouble(), 125.8, 0.1);
    }

    void onlyUnusableValuesAreReported()
    {
        QStringList reported;
        for (const auto &[problem, bounds] : m_tags.problems)
            reported << problem.id.toString() + ' ' + problem.detail;
        QCOMPARE(reported,
                 QStringList({"way/6 height=5e+70", "way/7 height=tall", "way/10 min_height=14"}));
        QCOMPARE(entryOf(m_tags, "way/10")["min_height_m"], 0);
    }

    void aRoofTallerThanItsHouseIsCapped()
    {
        QCOMPARE(entryOf(m_tags, "way/11")["roof_shape"], "gabled");
        QCOMPARE(entryOf(m_tags, "way/11")["wall_height_m"], 2.5);
    }

    void whatIsNoBuildingOrUndergroundIsLeftOut()
    {
        QCOMPARE(m_tags.buildings.size(), 14);
        QVERIFY(entryOf(m_tags, "way/12").isEmpty());
        QVERIFY(entryOf(m_tags, "way/13").isEmpty());
    }

    void aCanopyHasNoWalls()
    {
        const QJsonObject canopy = entryOf(m_tags, "way/15");
        QCOMPARE(canopy["form"], "canopy");
        QCOMPARE(canopy["min_height_m"], 3.7);
        QCOMPARE(canopy["wall_height_m"], 3.7);
    }

    void aNameStaysAsTyped()
    {
        QCOMPARE(entryOf(m_tags, "way/16")["name"], "<b>A & B</b>");
        QVERIFY(!entryOf(m_tags, "way/1").contains("name"));
    }

    void guessesAreListed()
    {
        QCOMPARE(entryOf(m_tags, "way/1")["inferred"].toArray(),
                 QJsonArray({"height_m", "wall_height_m", "roof_shape"}));
        QCOMPARE(entryOf(m_tags, "way/3")["inferred"].toArray(), QJsonArray({"roof_shape"}));
        QCOMPARE(entryOf(m_tags, "way/11")["inferred"].toArray(), QJsonArray());
    }

    void aPartWithNoOutlineIsABuilding()
    {
        const Case town = townOf("part-only.osm");
        QCOMPARE(town.buildings.size(), 1);
        QCOMPARE(town.buildings[0].volumes.size(), 1);
        QCOMPARE(entryOf(town, "way/1")["height_m"], 9);
        QCOMPARE(entryOf(town, "way/1")["parts"].toArray(), QJsonArray());
    }

    void aCourtyardIsOpenToTheSky()
    {
        const Case town = townOf("courtyard.osm");
        QCOMPARE(entryOf(town, "relation/1")["roof_shape"], "hipped");
        COMPARE_NEAR(entryOf(town, "relation/1")["footprint_m2"].toDouble(), 1006, 0.6);
        const Volume &volume = town.buildings.at(0).volumes.at(0);
        const Vec2 middle = centroid(volume.footprint.holes.at(0));
        const auto &[corners, indices] = volume.roof.surface;
        QVERIFY(!indices.empty());
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            QVERIFY(!contains(Ring{corners[indices[i]].position.xy(),
                                   corners[indices[i + 1]].position.xy(),
                                   corners[indices[i + 2]].position.xy()},
                              middle));
        }
    }

    void anOutlineMayBeItsPartsOuterRing()
    {
        const Case town = townOf("outline-is-outer-of-part.osm");
        const QJsonArray parts = entryOf(town, "way/1")["parts"].toArray();
        QCOMPARE(town.buildings.size(), 1);
        QCOMPARE(parts.size(), 1);
        QCOMPARE(parts[0]["id"], "relation/1");
        QCOMPARE(parts[0]["height_m"], 9);
    }

    void aBowtieIsOneBuildingOfTwoTriangles()
    {
        const Case town = townOf("bowtie.osm");
        QCOMPARE(town.buildings.size(), 1);
        QCOMPARE(town.buildings[0].volumes.size(), 2);
        QCOMPARE(town.buildings[0].volumes[1].walls.size(), 3);
    }
};

TOWNTOUR_TEST(CasesTest)
#include "cases_test.moc"
