#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using testing::colorAt;
using testing::Sketch;

class NotHousesTest : public QObject {
    Q_OBJECT

    static double topAt(const Volume &volume, Vec2 point)
    {
        double topM = 0;
        for (const Prism &prism : volume.prisms)
            topM = std::max(topM, contains(prism.footprint, point) ? prism.topAt(point) : 0);
        return topM;
    }

private slots:
    void aRuinIsBrokenWallsAndNoMore()
    {
        for (const char *tags :
             {"building=ruins", "building=church ruins=yes", "building=yes historic=ruins"}) {
            Sketch sketch;
            sketch.area({{0, 0}, {30, 12}}, tags);
            const Volume ruin = sketch.build().buildings.at(0).volumes.at(0);
            QCOMPARE(ruin.form, Volume::Form::Ruin);
            QVERIFY(ruin.roof.surface.indices.empty());
            QCOMPARE(topAt(ruin, {15, 6}), 0);
            QCOMPARE_GT(topAt(ruin, {15, 0.3}), 0);
            QCOMPARE_LT(topAt(ruin, {15, 0.3}), 0.93 * ruin.heightM);
        }
    }

    void aBuildingSiteIsAnOpenFrame()
    {
        Sketch sketch;
        sketch.area({{0, 0}, {25, 15}}, "building=construction building:levels=5");
        const Volume site = sketch.build().buildings.at(0).volumes.at(0);
        QCOMPARE(site.form, Volume::Form::Site);
        QCOMPARE(topAt(site, {4, 4}), 12);
        QCOMPARE(std::ranges::max(site.prisms, {}, &Prism::topM).topM, 15);
    }

    void tiersRiseAwayFromAnOpenPitch()
    {
        Sketch sketch;
        sketch.area({{-75, -55}, {75, 55}}, "building=stadium");
        sketch.area({{-52, -34}, {52, 34}}, "leisure=pitch");
        sketch.area({{100, 100}, {180, 150}}, "leisure=pitch");
        sketch.area({{100, 153}, {180, 168}}, "building=grandstand");
        sketch.area({{-190, 100}, {-110, 180}}, "building=stadium");
        const Cell town = sketch.build();
        const Volume &bowl = town.buildings.at(0).volumes.at(0);
        QVERIFY(!contains(bowl.footprint, {0, 0}));
        QCOMPARE_GT(topAt(bowl, {0, 50}), topAt(bowl, {0, 40}) + 4);
        const Volume &stand = town.buildings.at(1).volumes.at(0);
        QCOMPARE_GT(topAt(stand, {140, 166}), topAt(stand, {140, 155}) + 3);
        // With no pitch in it, it is a hall.
        QCOMPARE(town.buildings.at(2).volumes.at(0).form, Volume::Form::Walled);
    }

    void aShipFloats()
    {
        Sketch sketch;
        sketch.area({{-100, -30}, {100, 30}}, "natural=water");
        sketch.area({{0, 0}, {60, 10}}, "building=ship");
        const Cell town = sketch.build();
        const Volume &ship = town.buildings.at(0).volumes.at(0);
        QCOMPARE(ship.form, Volume::Form::Boat);
        QCOMPARE(ship.floorM, town.waters.at(0).levelM);
        QCOMPARE(colorAt(town, {30, 5}), "water");
        QCOMPARE(topAt(ship, {59, 0.5}) * topAt(ship, {1, 0.5}), 0); // beside the bow
    }

    void aDryRiverbedIsNoRiver()
    {
        Sketch sketch;
        sketch.area({{0, 0}, {80, 50}}, "natural=water water=river intermittent=yes");
        sketch.line({{-150, -50}, {150, -50}}, "waterway=stream intermittent=yes");
        sketch.area({{0, 100}, {80, 150}}, "natural=water intermittent=no");
        const Cell town = sketch.build();
        QCOMPARE(colorAt(town, {40, 25}), "gravel");
        QCOMPARE(colorAt(town, {0, -50}), "ground");
        QCOMPARE(colorAt(town, {40, 125}), "water");
    }
};

TOWNTOUR_TEST(NotHousesTest)
#include "not_houses_test.moc"
