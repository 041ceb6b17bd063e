#include "tests/osm/buildings/plot.h"
#include "tests/support/test.h"

using namespace osm;
using testing::Plot;

class PartsTest : public QObject {
    Q_OBJECT

    static Plot outline(const QString &tags) { return Plot().add({}, {40, 20}, tags); }

    /// The volumes' heights by way number.
    static QMap<int, double> wallHeights(const Plot &plot)
    {
        QMap<int, double> heights;
        for (const Volume &volume : plot.firstBuilding().volumes)
            heights[int(volume.id.number)] = volume.wallHeightM();
        return heights;
    }

    using Heights = QMap<int, double>;

private slots:
    void partsReplaceTheirOutline()
    {
        Plot plot = outline("building=yes height=50 building:colour=#e0ceb6");
        plot.add({}, {20, 20}, "building:part=yes height=50")
            .add({20, 0}, {20, 20}, "building:part=yes height=10");
        QCOMPARE(plot.raised().buildings.size(), 1);
        QCOMPARE(wallHeights(plot), Heights({{2, 50}, {3, 10}}));
        QCOMPARE(plot.firstVolume().wallColor, 0xffe0ceb6);
    }

    void aSpireLeavesItsOutlineLow()
    {
        const Plot plot = outline("building=yes height=90 building:levels=4")
                              .add({}, {8, 8}, "building:part=yes height=90");
        QCOMPARE(wallHeights(plot), Heights({{1, 12}, {2, 90}}));
    }

    void aPorchIsCutFromAnOutlineThatKeepsItsHeight()
    {
        const Plot plot =
            outline("building=yes height=30").add({}, {8, 8}, "building:part=yes height=4");
        QCOMPARE(wallHeights(plot), Heights({{1, 30}, {2, 4}}));
        COMPARE_NEAR(area(plot.firstBuilding().volumes[1].footprint), 800 - 64, 0.01);
    }

    void aLoneDomeRestsOnItsOutline()
    {
        const Plot plot =
            outline("building=yes height=40")
                .add(disc({20, 10}, 8, 16),
                     "building:part=yes min_height=25 height=40 roof:shape=dome roof:height=15");
        QCOMPARE(wallHeights(plot), Heights({{1, 25}, {2, 25}}));
    }

    void overlappingPartsShareNoPlane()
    {
        Plot plot = outline("building=yes");
        plot.add({}, {40, 20}, "building:part=yes height=20")
            .add({}, {10, 20}, "building:part=yes height=20");
        const std::vector<Volume> volumes = plot.firstBuilding().volumes;
        COMPARE_NEAR(boundsOf(volumes[0].footprint.outer).min.y
                         - boundsOf(volumes[1].footprint.outer).min.y,
                     0.04, 1e-6);
        QVERIFY(volumes[0].roof.surface.corners[0].position.z
                != volumes[1].roof.surface.corners[0].position.z);
    }

    void aTowersOutlineGivesWayToItsShaft()
    {
        const Plot plot = outline("building=yes man_made=communications_tower height=300")
                              .add({15, 5}, {10, 10}, "building:part=yes height=300");
        QCOMPARE(wallHeights(plot), Heights({{2, 300}}));
    }

    void aBasementIsNotRaised()
    {
        QVERIFY(outline("building:part=yes level=-1").raised().buildings.empty());
        QCOMPARE(outline("building=yes level=-1;0;1").raised().buildings.size(), 1);
        QCOMPARE(outline("building=yes level=-1 height=6").raised().buildings.size(), 1);
    }

    void aSphereIsAllRoof()
    {
        const Volume ball =
            Plot()
                .add(disc({}, 15, 24),
                     "building:part=yes building:shape=sphere min_height=205 height=235")
                .firstVolume();
        QCOMPARE(ball.form, Volume::Form::Sphere);
        QCOMPARE(ball.wallHeightM(), 205);
    }

    void towersAndChimneysCount()
    {
        Plot plot = outline("building=yes");
        plot.add(disc({60, 0}, 3, 12), "man_made=tower height=31")
            .addPoint({80, 0}, "man_made=chimney");
        plot.addPoint({10, 10}, "man_made=tower")
            .addPoint({90, 0}, "man_made=tower tower:type=lighting");
        QStringList found;
        for (const Building &building : plot.raised().buildings)
            found << QString("%1 %2").arg(building.id.toString()).arg(building.volumes[0].heightM);
        QCOMPARE(found, QStringList({"node/1 25", "way/1 7.5", "way/2 31"}));
    }

    void aBuildingOnABorderIsWholeAndBelongsWhereItsMiddleIs()
    {
        const Cell town = Plot()
                              .add({220, 0}, {40, 10}, "building=yes")
                              .add({245, 20}, {40, 10}, "building=yes")
                              .raised();
        QCOMPARE(town.buildings.size(), 1);
        QCOMPARE(town.neighbors.size(), 1);
        QCOMPARE(area(town.buildings[0].volumes[0].footprint), 400);
    }
};

TOWNTOUR_TEST(PartsTest)
#include "parts_test.moc"
