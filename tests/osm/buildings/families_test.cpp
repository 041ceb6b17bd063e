#include "osm/rules/looks.h"
#include "tests/osm/buildings/plot.h"
#include "tests/support/test.h"

using namespace osm;
using testing::Plot;

class FamiliesTest : public QObject {
    Q_OBJECT

private slots:
    void tagsAgeAndPlaceChooseTheFamily_data()
    {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<double>("latitude");
        const auto add = [](const char *family, const char *tags, double latitude = 52) {
            QTest::newRow(family) << tags << latitude;
        };
        add("cottage", "building=house building:material=plaster");
        add("old town", "building=apartments start_date=C17 building:material=plaster");
        add("tenement", "building=apartments height=21 start_date=1895 building:material=plaster");
        add("brick terrace", "building=terrace building:material=brick");
        add("timber", "building=house building:material=wood", 60);
        add("mediterranean", "building=house", 41);
        add("slab", "building=apartments building:levels=11");
        add("office", "building=office building:architecture=modern");
        add("curtain wall", "building=office building:material=glass");
        add("warehouse", "building=warehouse");
        add("farm", "building=barn");
        add("shed", "building=garages");
        add("church", "building=yes amenity=place_of_worship");
        add("tower", "building=tower");
        add("palace", "building=palace");
        add("museum", "building=yes tourism=museum");
    }

    void tagsAgeAndPlaceChooseTheFamily()
    {
        QFETCH(QString, tags);
        QFETCH(double, latitude);
        QCOMPARE(
            QString::fromUtf8(Plot(latitude).add({}, {40, 20}, tags).firstVolume().style().name),
            QTest::currentDataTag());
    }

    void thePartOfTheWorldSaysWhatHousesAreMadeOf()
    {
        using buildings::usualStyleAt;
        QCOMPARE_GT(usualStyleAt({53.5, -2.2}, 40).brickShare, 0.5);
        QCOMPARE_GT(usualStyleAt({40.7, -74}, 10).timberShare, 0.5);
        QCOMPARE(usualStyleAt({42.5, 1.5}, 100).climate, buildings::Climate::Warm);
        Plot mountains = Plot().add({}, {12, 9}, "building=house building:material=stone");
        addBuildings(mountains.clip, usualStyleAt({42.5, 1.5}, 1100), mountains.town);
        QCOMPARE(mountains.town.buildings.at(0).volumes.at(0).family, FacadeFamily::Alpine);
    }

    void aCathedralHasNoFloorsOfWindows()
    {
        const Building cathedral = Plot()
                                       .add({}, {60, 25}, "building=cathedral")
                                       .add({}, {60, 25}, "building:part=yes building:levels=7")
                                       .firstBuilding();
        QCOMPARE(cathedral.volumes.at(0).family, FacadeFamily::Church);
        QCOMPARE(cathedral.volumes.at(0).storeys, 1);
    }

    void aVillageGetsNoBlockFromAGuess()
    {
        const auto heightAmongCottages = [](const QString &tags) {
            Plot plot = Plot().add({}, {24, 14}, tags);
            for (const Vec2 corner : {Vec2{-30, 0}, {45, 5}, {5, 40}})
                plot.add(corner, {11, 9}, "building=yes");
            return plot.firstVolume().heightM;
        };
        QCOMPARE(heightAmongCottages("building=hotel"), 10);
        QCOMPARE(heightAmongCottages("building=hotel height=18"), 18);
        QCOMPARE(heightAmongCottages("building=church"), 17);
    }

    void anUntaggedRingOfWingsIsHousesAndADeepBoxAHall()
    {
        Polygon ring = rectangle({{0, 0}, {90, 70}});
        ring.holes = {{{12, 12}, {12, 58}, {78, 58}, {78, 12}}};
        const Volume block = Plot().add(ring, "building=yes").firstVolume();
        QCOMPARE(block.use, BuildingUse::Flats);
        QCOMPARE(block.storeys, 3);
        QCOMPARE(Plot().add({}, {90, 70}, "building=yes").firstVolume().family,
                 FacadeFamily::Warehouse);
    }

    void aRoofAroundACourtyardFollowsItsDirection()
    {
        Polygon ring = rectangle({{0, 0}, {40, 30}});
        ring.holes = {{{12, 10}, {12, 20}, {28, 20}, {28, 10}}};
        for (const auto &[tags, facing] : {std::pair{"roof:direction=E", Vec2{1, 0}},
                                           {"roof:direction=180", {0, 1}},
                                           {"roof:orientation=across", {1, 0}}}) {
            const Roof roof = Plot()
                                  .add(ring, QString("building=yes roof:shape=gabled ") + tags)
                                  .firstVolume()
                                  .roof;
            QCOMPARE(roof.shape, RoofShape::Gabled);
            for (const RoofSurface::Corner &corner : roof.surface.corners)
                COMPARE_NEAR(cross(corner.normal.xy(), facing), 0, 1e-6);
        }
    }
};

TOWNTOUR_TEST(FamiliesTest)
#include "families_test.moc"
