#include "app/world/framing.h"
#include "app/world/world.h"
#include "tests/support/errors.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tour/camera/street_view.h"

using testing::homePlace;
using testing::OsmDocument;

class HouseTest : public QObject {
    Q_OBJECT

    QString m_town;

    static osm::Vec2 placeIn(const app::World &world, osm::Vec2 point)
    {
        return world.town->projection().toLocal(
            osm::Projection(OsmDocument::defaultCenter).toLatLon(point));
    }

    static bool showsAll(const scene::View &view, const osm::Building &building)
    {
        const osm::Volume &volume = building.volumes.front();
        return std::ranges::all_of(
            volume.footprint.outer, [&, frustum = scene::Frustum(view)](osm::Vec2 corner) {
                return frustum.contains(atHeight(corner, volume.floorM))
                       && frustum.contains(atHeight(corner, volume.eavesM()));
            });
    }

    static void checkEndsAtTheDoor(const app::World &world)
    {
        const tour::Moment end = world.at(world.durationS() - 0.5);
        QCOMPARE(end.phase, tour::Phase::Drive);
        QCOMPARE(end.street, "Linden Road");
        COMPARE_NEAR(distance(end.vehicle.xy(), placeIn(world, {homePlace.x, 0})), 0, 4);
        QCOMPARE_LT(end.pose.eye().z, 4);
        QVERIFY(showsAll(app::viewOf(end.pose, end.lens.fovDeg(50), {1280, 720}),
                         *world.house->building));
    }

private slots:
    void initTestCase() { m_town = testing::village().save("village.osm"); }

    void theTourCirclesTheHouseAndEndsAtItsDoor_data()
    {
        const osm::LatLon home = osm::Projection(OsmDocument::defaultCenter).toLatLon(homePlace);
        QTest::addColumn<QString>("around");
        QTest::newRow("address") << "12 Linden Rd, 193 30 Oakby";
        QTest::newRow("id") << "way/6";
        QTest::newRow("link") << "https://www.openstreetmap.org/way/6#map=19/59.6/17.7";
        QTest::newRow("position") << QString::asprintf("%.6f,%.6f", home.lat, home.lon);
    }

    void theTourCirclesTheHouseAndEndsAtItsDoor()
    {
        QFETCH(const QString, around);
        const auto world = app::buildWorld({.townPath = m_town, .around = around});
        QCOMPARE(world->house->building->id.number, 6);
        QCOMPARE(world->shots.size(), 3);
        QCOMPARE(world->shots[0].caption, "Linden Road 12\nOakby");
        for (int timeS = 0; timeS < 18; ++timeS) {
            const tour::Pose pose = world->at(timeS).pose;
            QCOMPARE_LT(pose.distanceM, 45);
            QVERIFY(showsAll(app::viewOf(pose, 50, {1280, 720}), *world->house->building));
        }
        checkEndsAtTheDoor(*world);
    }

    void aFittedTourStillArrives()
    {
        for (const double seconds : {22, 30, 45, 60}) {
            const auto world =
                app::buildWorld({.townPath = m_town, .around = "way/6", .fitS = seconds});
            COMPARE_NEAR(world->tour->durationS(), seconds, 1e-6);
            checkEndsAtTheDoor(*world);
        }
    }

    void anAddressPointBelongsToItsBuilding()
    {
        const auto world = app::buildWorld({.townPath = m_town, .around = "Mill Lane 1"});
        QCOMPARE(world->house->building->id.number, 7);
        QCOMPARE(world->house->building->addressText(), "Mill Lane 1");
        QCOMPARE(world->route->streetAt(world->route->lengthM), "Mill Lane");
    }

    void itsOwnStreetWinsAndIsDrivenLegally()
    {
        OsmDocument town;
        town.box({{-5, 8}, {5, 18}},
                 {{"building", "house"}, {"addr:street", "Back Road"}, {"addr:housenumber", "1"}});
        town.line({{-200, 0}, {200, 0}}, {{"highway", "residential"}, {"name", "Near Road"}});
        town.line({{100, 45}, {-300, 45}},
                  {{"highway", "residential"}, {"name", "Back Road"}, {"oneway", "yes"}});
        const auto world =
            app::buildWorld({.townPath = town.save("corner.osm"), .around = "Back Road 1"});
        COMPARE_NEAR(distance(world->route->centerline.front(), placeIn(*world, {100, 45})), 0, 1);
        COMPARE_NEAR(distance(world->route->centerline.back(), placeIn(*world, {0, 45})), 0, 1);
    }

    void theViewFromTheStreetStepsPastATree()
    {
        OsmDocument town;
        town.box({{-5, 16}, {5, 24}}, {{"building", "house"}});
        town.node({0, 6}, {{"natural", "tree"}, {"height", "7"}, {"diameter_crown", "5"}});
        town.line({{-200, 0}, {200, 0}}, {{"highway", "residential"}});
        const auto world = app::buildWorld({.townPath = town.save("tree.osm"), .around = "way/1"});
        const tour::StreetView view =
            streetViewOf(*world->house->building, world->house->front, {}, *world->obstacles);
        const osm::Vec2 eye = view.pose.eye().xy() - placeIn(*world, {});
        QCOMPARE_GT(view.seenShare, 0.85);
        QCOMPARE_GT(std::abs(eye.x), 3);
        QCOMPARE_LT(std::abs(eye.y), 6);
    }

    void aHouseWithNoRoadIsOnlyCircled()
    {
        OsmDocument town;
        town.box({{0, 0}, {8, 8}}, {{"building", "cabin"}});
        const auto world = app::buildWorld({.townPath = town.save("cabin.osm"), .around = "way/1"});
        QCOMPARE(world->shots.size(), 1);
        QVERIFY(world->shots[0].circlesSight());
    }

    void aWrongAddressIsRefusedWithTheNearest()
    {
        const auto refusalOf = [](const QString &town, const QString &around) {
            return testing::errorOf([&] { app::buildWorld({.townPath = town, .around = around}); });
        };
        QCOMPARE(refusalOf(m_town, "Linden Road 13").section('\n', 1, 1),
                 "  Linden Road 12, 19330 Oakby (way/6)");
        QVERIFY(refusalOf(m_town, "way/8").contains("not a building"));
        QVERIFY(refusalOf(m_town, "59.7,17.7").contains("outside the map"));
        QVERIFY(refusalOf(m_town, "17.7,59.6").contains("17.7"));

        OsmDocument two = testing::village();
        two.box({{5000, 0}, {5010, 10}}, {{"building", "yes"},
                                          {"addr:street", "Linden Road"},
                                          {"addr:housenumber", "12"},
                                          {"addr:city", "Farby"}});
        const QString path = two.save("two.osm");
        const QString refusal = refusalOf(path, "Linden Road 12");
        QVERIFY(refusal.contains("several") && refusal.contains("Oakby")
                && refusal.contains("Farby"));
        const auto far = app::buildWorld({.townPath = path, .around = "Linden Road 12, Farby"});
        COMPARE_NEAR(distance(far->town->crop.center, placeIn(*far, {5005, 5})), 0, 1);
    }
};

TOWNTOUR_TEST(HouseTest)
#include "house_test.moc"
