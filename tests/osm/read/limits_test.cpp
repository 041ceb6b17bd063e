#include "tests/osm/read/clip_checks.h"
#include "tests/support/errors.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class LimitsTest : public QObject {
    Q_OBJECT

    using Document = testing::OsmDocument;

    static testing::CenteredClip read(const Document &town)
    {
        return testing::readClip({town.save("town.osm"), Document::defaultCenter});
    }

    static Document withHoles(int count, double spacingM, const Document::TagList &tags)
    {
        Document town;
        QList<Document::Member> rings{
            {"way", town.box(osm::Box::around({}, 200 * spacingM)), "outer"}};
        for (int i = 0; i < count; ++i)
            rings +=
                {"way",
                 town.box(osm::Box::around(
                     osm::Vec2{i % 150 * 1.0, std::floor(i / 150.0)} * spacingM, spacingM / 4)),
                 "inner"};
        town.relation(rings, tags);
        return town;
    }

private slots:
    void aHeapOfBuildingsIsRefused()
    {
        const auto refusalOf = [](int count) {
            Document town;
            for (int i = 0; i < count; ++i)
                town.box(osm::Box::around({i * 0.001, 0}, 9), {{"building", "yes"}});
            return testing::errorOf([&] { testing::buildCrop(read(town), 750); });
        };
        QCOMPARE(refusalOf(1000), "");
        QVERIFY(refusalOf(2001).contains("on top of each other"));
    }

    void anOverlyComplexBuildingIsReported()
    {
        const Document::TagList house{{"type", "multipolygon"}, {"building", "yes"}};
        QCOMPARE(testing::problemsOf(read(withHoles(1000, 2, house))), QStringList());
        QCOMPARE(testing::problemsOf(read(withHoles(1001, 2, house))),
                 QStringList{"relation/1 too-complex"});
        Document round;
        round.ring(osm::disc({}, 500, 20'001).outer, {{"building", "yes"}});
        QCOMPARE(testing::problemsOf(read(round)), QStringList{"way/1 too-complex"});
    }

    void aLakesFarIslandsDoNotCount()
    {
        const testing::CenteredClip clip =
            read(withHoles(21'000, 100, {{"type", "multipolygon"}, {"natural", "water"}}));
        QCOMPARE(testing::problemsOf(clip), QStringList());
        QVERIFY(osm::contains(testing::waterOf(clip), {50, 50}));
        QVERIFY(!osm::contains(testing::waterOf(clip), {100, 100}));
    }
};

TOWNTOUR_TEST(LimitsTest)
#include "limits_test.moc"
