#include "tests/osm/read/clip_checks.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class FeaturesTest : public QObject {
    Q_OBJECT

    using Document = testing::OsmDocument;

    static testing::CenteredClip clipOf(const Document &town)
    {
        return testing::readClip({town.save("features.osm"), Document::defaultCenter});
    }

private slots:
    void tagsDecideWhatAClosedWayIs_data()
    {
        QTest::addColumn<int>("areas");
        QTest::addColumn<int>("lines");
        for (const char *tags :
             {"building:part=yes", "man_made=chimney", "waterway=riverbank", "area:highway=footway",
              "highway=pedestrian area=yes", "landuse=grass barrier=fence"})
            QTest::newRow(tags) << 1 << 0;
        for (const char *tags :
             {"highway=pedestrian", "barrier=wall", "natural=tree_row", "leisure=track area=no"})
            QTest::newRow(tags) << 0 << 1;
        QTest::newRow("highway=service landuse=grass") << 1 << 1;
    }

    void tagsDecideWhatAClosedWayIs()
    {
        Document::TagList tags;
        for (const QString &tag : QString(QTest::currentDataTag()).split(' '))
            tags[tag.section('=', 0, 0)] = tag.section('=', 1);
        Document town;
        town.box({{0, 0}, {10, 10}}, tags);
        const testing::CenteredClip clip = clipOf(town);
        QTEST(int(clip.areas.size()), "areas");
        QTEST(int(clip.lines.size()), "lines");
    }

    void anOldStyleMultipolygonTakesItsOuterWaysTags()
    {
        Document town;
        const qint64 outer = town.box({{0, 0}, {20, 20}}, {{"building", "yes"}, {"height", "9"}});
        const qint64 inner = town.box({{5, 5}, {15, 15}});
        town.relation({{"way", outer, "outer"}, {"way", inner, "inner"}},
                      {{"type", "multipolygon"}});
        QCOMPARE(testing::buildingsOf(clipOf(town)), {"relation/1 300 m2 height=9"});
    }

    void anOuterWayThatRepeatsItsBuildingIsLeftOut()
    {
        Document town;
        const qint64 outer = town.box({{0, 0}, {20, 20}}, {{"building", "yes"}});
        const qint64 inner = town.box({{5, 5}, {15, 15}}, {{"building", "roof"}});
        town.relation({{"way", outer, "outer"}, {"way", inner, "inner"}},
                      {{"type", "multipolygon"}, {"building", "museum"}});
        const testing::CenteredClip clip = clipOf(town);
        QCOMPARE(testing::buildingsOf(clip), (QStringList{"relation/1 300 m2", "way/2 100 m2"}));
        QCOMPARE(testing::problemsOf(clip), {"way/1 duplicate"});
    }

    void ringsJoinInAnyOrderAndDirectionAndMayTouch()
    {
        Document town;
        const QList<Document::Member> members{{"way", town.line({{30, 0}, {30, 20}}), "outer"},
                                              {"way", town.box({{5, 5}, {15, 15}}), "inner"},
                                              {"way", town.line({{0, 0}, {0, 20}, {30, 20}}), ""},
                                              {"way", town.box({{15, 5}, {25, 15}}), "inner"},
                                              {"way", town.line({{30, 0}, {0, 0}}), "outer"}};
        town.relation(members + members.first(1), {{"type", "multipolygon"}, {"building", "yes"}});
        const testing::CenteredClip clip = clipOf(town);
        QCOMPARE(testing::buildingsOf(clip), {"relation/1 400 m2"});
        QCOMPARE(testing::problemsOf(clip), QStringList());
    }

    void brokenOutlinesAreSkippedAndReported()
    {
        Document town;
        town.line({{0, 0}, {10, 0}, {10, 10}}, {{"building", "yes"}});
        town.ring({{20, 0}, {30, 0}}, {{"building", "yes"}});
        const qint64 ring = town.box({{50, 0}, {60, 10}});
        town.relation({{"way", ring, "inner"}, {"way", 99, "outer"}},
                      {{"type", "multipolygon"}, {"landuse", "forest"}});
        town.relation({{"way", ring, "outer"}, {"way", 99, "inner"}},
                      {{"type", "multipolygon"}, {"building", "yes"}});
        const testing::CenteredClip clip = clipOf(town);
        QCOMPARE(clip.areas.size(), 0U);
        QCOMPARE(testing::problemsOf(clip),
                 (QStringList{"relation/1 missing-member", "relation/2 missing-member",
                              "way/1 open-ring", "way/2 degenerate"}));
    }

    void aVeryLongWayArrivesWhole()
    {
        Document town;
        town.ring(osm::disc({}, 600, 5000).outer, {{"natural", "water"}});
        QCOMPARE(clipOf(town).areas.at(0).polygons.at(0).outer.size(), 5000U);
    }

    void aCornerAtZeroDegreesIsKept()
    {
        Document town({0, 0});
        town.box({{0, 0}, {10, 10}}, {{"building", "yes"}});
        QCOMPARE(testing::buildingsOf(testing::readClip({town.save("zero.osm")})),
                 {"way/1 100 m2"});
    }

    void restrictionsKeepTheirMembers()
    {
        Document town;
        const qint64 from = town.line({{0, 0}, {50, 0}}, {{"highway", "primary"}});
        const qint64 to = town.line({{50, 0}, {50, 50}}, {{"highway", "primary"}});
        const qint64 via = town.node({50, 0});
        town.relation({{"way", from, "from"}, {"node", via, "via"}, {"way", to, "to"}},
                      {{"type", "restriction"}, {"restriction", "no_left_turn"}});
        const testing::CenteredClip clip = clipOf(town);
        const osm::RestrictionFeature &restriction = clip.restrictions.at(0);
        QCOMPARE(restriction.fromWays.at(0), from);
        QCOMPARE(restriction.toWays.at(0), to);
        QCOMPARE(restriction.viaNode, via);
        QCOMPARE(clip.lines.at(0).nodeIds.back(), via);
    }
};

TOWNTOUR_TEST(FeaturesTest)
#include "features_test.moc"
