#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class CasesTest : public QObject {
    Q_OBJECT

    static testing::CenteredClip readCase(const QString &name)
    {
        return testing::readClip({testing::fixturePath("cases/" + name + ".osm")});
    }

private slots:
    void givesItsBuildingsAndProblems_data()
    {
        QTest::addColumn<QStringList>("buildings");
        QTest::addColumn<QStringList>("problems");
        const auto row = [](const char *name, const QStringList &buildings,
                            const QStringList &problems = {}) {
            QTest::newRow(name) << buildings << problems;
        };
        row("unsorted", {"way/1 1132 m2"});
        row("duplicate-nodes", {"way/1 1132 m2"});
        row("out-geom", {"way/1 1132 m2"});
        row("josm", {"way/-1 1132 m2"});
        row("part-only", {"way/1 1132 m2 height=9"});
        row("courtyard", {"relation/1 1006 m2 roof:shape=hipped"});
        row("outline-is-outer-of-part", {"relation/1 1006 m2 height=9", "way/1 1132 m2 height=20"});
        row("bowtie", {"way/1 566 m2"}, {"way/1 invalid-geometry"});
        row("building-missing-node", {"way/2 1132 m2"}, {"way/1 missing-node"});
        row("road-missing-node", {}, {"way/1 missing-node"});
        row("lake-missing-island", {"way/3 126 m2"}, {"relation/1 missing-member"});
    }

    void givesItsBuildingsAndProblems()
    {
        const testing::CenteredClip clip = readCase(QTest::currentDataTag());
        QTEST(testing::buildingsOf(clip), "buildings");
        QTEST(testing::problemsOf(clip), "problems");
    }

    void aBowtieBecomesTwoTriangles()
    {
        const osm::Polygons polygons = readCase("bowtie").areas.at(0).polygons;
        QCOMPARE(polygons.size(), 2U);
        QCOMPARE(polygons[0].outer.size(), 3U);
        QCOMPARE(polygons[1].outer.size(), 3U);
    }

    void aRoadBreaksAtAMissingNode()
    {
        const testing::CenteredClip clip = readCase("road-missing-node");
        QCOMPARE(clip.lines.size(), 2U);
        QCOMPARE(clip.lines[0].nodeIds, (std::vector<std::int64_t>{1, 2}));
        QCOMPARE(clip.lines[1].nodeIds, (std::vector<std::int64_t>{4, 5}));
    }

    void aLakeOutlivesItsMissingIsland()
    {
        COMPARE_NEAR(osm::area(testing::waterOf(readCase("lake-missing-island"))), 1132, 1);
    }

    void theSeaLiesSouthOfTheCoast()
    {
        const osm::Polygons sea = testing::waterOf(readCase("coast"));
        QVERIFY(osm::contains(sea, {0, -40}));
        QVERIFY(osm::contains(sea, {500, -500}));
        QVERIFY(!osm::contains(sea, {0, 0}));
        QVERIFY(!osm::contains(sea, {500, 0}));
    }

    void theAntimeridianSeparatesNothing()
    {
        const testing::CenteredClip clip = readCase("antimeridian");
        QCOMPARE(clip.areas.size(), 2U);
        COMPARE_NEAR(osm::boundsOf(clip.areas[0].polygons).center().x, -42.6, 0.2);
        COMPARE_NEAR(osm::boundsOf(clip.areas[1].polygons).center().x, 42.6, 0.2);
    }
};

TOWNTOUR_TEST(CasesTest)
#include "cases_test.moc"
