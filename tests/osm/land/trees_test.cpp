#include "osm/rules/tree_rules.h"
#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

#include <set>

using namespace osm;

class TreesTest : public QObject {
    Q_OBJECT

    using enum TreeKind;

    static std::set<TreeKind> kindsAt(LatLon place, double altitudeM, const TreeHint &hint = {})
    {
        Random random(1);
        std::set<TreeKind> kinds;
        for (int i = 0; i < 400; ++i)
            kinds.insert(
                chooseTree(hint, {buildings::usualStyleAt(place, altitudeM), altitudeM}, random));
        return kinds;
    }

private slots:
    void tagsNameTheKind()
    {
        const auto kindOf = [](const char *key, const char *value) {
            return readTreeHint({{{key, value}}}).kind;
        };
        QCOMPARE(kindOf("genus", "Betula"), Birch);
        QCOMPARE(kindOf("species", "Phoenix canariensis"), Palm);
        QCOMPARE(kindOf("species", "Tilia cordata"), Lime);
        QCOMPARE(kindOf("species:en", "Scots Pine"), Pine);
        QCOMPARE(kindOf("genus", "Nonesuch"), std::nullopt);
    }

    void theRestFollowsThePlace()
    {
        QVERIFY(kindsAt({1.3, 103.8}, 10).contains(Palm));
        QVERIFY(kindsAt({43.7, 7.4}, 10).contains(Palm));
        for (const LatLon place : {LatLon{52.5, 13.4}, {40.7, -74}, {59.6, 17.7}})
            QVERIFY(!kindsAt(place, 10).contains(Palm));
        QVERIFY(!kindsAt({42.5, 1.5}, 1600).contains(Palm));
        QVERIFY(kindsAt({42.5, 1.5}, 1600).contains(Spruce));
        QCOMPARE(kindsAt({52.5, 13.4}, 10, {.hasNeedles = true}), (std::set{Spruce, Pine}));
        QCOMPARE(kindsAt({1.3, 103.8}, 10, {.hasNeedles = true}), std::set{Cypress});
    }

    void theRowsOfAFieldRunAlongIt()
    {
        testing::Sketch sketch;
        sketch.area({{0, 0}, {40, 150}}, "landuse=farmland");
        const Cell town = sketch.build();
        COMPARE_NEAR(std::abs(town.land.back().rows.y), 1, 1e-9);
        QCOMPARE(town.land.front().rows, Vec2());
    }
};

TOWNTOUR_TEST(TreesTest)
#include "trees_test.moc"
