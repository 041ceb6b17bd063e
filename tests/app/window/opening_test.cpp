#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"

using testing::TestWindow;

class OpeningTest : public testing::WindowSuite {
    Q_OBJECT

    static QString saveTrack(const osm::Polyline &points)
    {
        const osm::Projection projection(testing::OsmDocument::defaultCenter);
        QString xml = "<gpx version='1.1'><trk><trkseg>";
        for (const osm::Vec2 point : points) {
            const osm::LatLon place = projection.toLatLon(point);
            xml += QString::asprintf("<trkpt lat='%.7f' lon='%.7f'/>", place.lat, place.lon);
        }
        return testing::writeFile("walk.GPX", (xml + "</trkseg></trk></gpx>").toUtf8());
    }

    static QString savePlateau()
    {
        testing::writeFile(
            "plateau.prj",
            "GEOGCS[\"WGS 84\",DATUM[\"WGS_1984\",SPHEROID[\"WGS 84\",6378137,"
            "298.257223563]],PRIMEM[\"Greenwich\",0],UNIT[\"degree\",0.0174532925199433]]");
        return testing::writeFile("plateau.asc", "ncols 20\nnrows 20\nxllcorner 17.6\n"
                                                 "yllcorner 59.5\ncellsize 0.01\n"
                                                     + QByteArray("40 ").repeated(400));
    }

private slots:
    void aDroppedTownOpensAndBecomesRecent()
    {
        TestWindow ui;
        ui.drop({testing::gridTown(2).save("other.osm")});
        ui.waitForWorld();
        QCOMPARE(ui.world().town->buildings.size(), 32U);

        ui.press(Qt::Key_R, Qt::ControlModifier);
        ui.click(testing::smallTownPath());
        ui.waitForWorld();
        QCOMPARE(ui.world().townPath, testing::smallTownPath());
    }

    void aBadFileIsNamedAndTheTownStays()
    {
        TestWindow ui;
        const auto town = ui.world().town;
        const app::Settings before = ui.settings();
        for (const QString name : {"empty.osm", "empty.gpx", "empty.tif", "empty.tour.json"}) {
            ui.drop({testing::writeFile(name, {})});
            QVERIFY(ui.item("errorText").property("text").toString().contains(name));
            ui.click("dismissError");
            EVENTUALLY(!ui.find("errorText"));
            QCOMPARE(ui.world().town, town);
            QVERIFY(ui.settings() == before);
        }
    }

    void aBadFirstFileGivesWayToTheEmbeddedTown()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::scratchPath("missing.osm");
        TestWindow ui(request);
        QVERIFY(ui.item("errorText").property("text").toString().contains("missing.osm"));
        QVERIFY(ui.settings().world.townPath.isEmpty());
    }

    void aTrackAndTerrainMayComeWithTheirTown()
    {
        TestWindow ui;
        const QString track = saveTrack({{0, 0}, {60, 0}, {120, 0}});
        ui.drop({track, savePlateau(), testing::gridTown(5).save("five.osm")});
        ui.waitForWorld();
        QCOMPARE(ui.world().name, "five");
        QCOMPARE(ui.session().route()->kind(), app::RouteModel::Kind::Track);
        COMPARE_NEAR(ui.world().route->lengthM, 120, 5);
        QVERIFY(!ui.world().town->terrain.isFlat());

        ui.drop({testing::smallTownPath()});
        ui.waitForWorld();
        QCOMPARE(ui.session().route()->kind(), app::RouteModel::Kind::Scenic);
        QVERIFY(ui.world().town->terrain.isFlat());
    }

    void theLastRequestWinsAndCancelKeepsTheTown()
    {
        TestWindow ui;
        ui.drop({testing::embeddedTownPath()});
        ui.drop({testing::gridTown(2).save("last.osm")});
        ui.waitForWorld();
        QCOMPARE(ui.world().name, "last");

        ui.session().open({QUrl::fromLocalFile(testing::embeddedTownPath())});
        ui.session().city()->loading()->cancel();
        ui.waitForWorld();
        QCOMPARE(ui.world().name, "last");
    }

    void problemsAndPlacesAreListed()
    {
        testing::OsmDocument region;
        region.box({{0, 0}, {10, 10}}, {{"building", "yes"}, {"height", "tall"}});
        region.box({{20, 0}, {30, 10}}, {{"building", "yes"}, {"height", "short"}});
        region.box({{9000, 0}, {9010, 10}}, {{"building", "yes"}});
        region.node({9000, 30}, {{"place", "village"}, {"name", "Farby"}});
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = region.save("region.osm");
        TestWindow ui(request);

        ui.click("2 objects had problems");
        ui.item("way/2");
        QCOMPARE(ui.session().city()->problems()[1].link, "https://www.openstreetmap.org/way/2");
        ui.press(Qt::Key_Escape);

        ui.click("menuButton");
        ui.click("Places in this file…");
        ui.click("Farby");
        ui.waitForWorld();
        QCOMPARE(ui.world().name, "Farby");
        QVERIFY(!ui.find("problems"));
        QVERIFY(ui.item("scene").hasActiveFocus());
    }

    void settingsAreRememberedButGivenOptionsWin()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.picture.fovDeg = 70;
        request.givenOptions = {"fov"};
        {
            TestWindow ui(request);
            ui.session().camera()->setChaseM(55);
            ui.session().scenery()->setShowsLabels(false);
            ui.press(Qt::Key_M);
            ui.window().resize(760, 560);
            EVENTUALLY(ui.item("scene").width() == 760);
        }
        request = testing::smallRequest();
        request.settings.size.reset();
        request.givenOptions = {"labels"};
        TestWindow ui(request);
        QCOMPARE(ui.settings().world.tour.chaseM, 55);
        QCOMPARE(ui.settings().picture.fovDeg, 50);
        QVERIFY(ui.settings().picture.showsLabels);
        QVERIFY(!ui.find("minimap"));
        QCOMPARE(ui.window().size(), QSize(760, 560));
    }
};

TOWNTOUR_TEST(OpeningTest)
#include "opening_test.moc"
