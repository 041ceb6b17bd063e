#include "tests/app/window/test_window.h"
#include "tests/support/http_server.h"
#include "tests/support/rides.h"
#include <QFileInfo>

class RideWindowTest : public testing::WindowSuite {
    Q_OBJECT

    static testing::RideDocument ride()
    {
        return testing::RideDocument("2026-06-21T10:00:00Z", {46, 8})
            .ride({{-180, -120}, {180, -120}, {180, 120}, {-180, 120}, {-180, 0}, {120, 0}}, 6);
    }

private slots:
    void aDroppedRideBecomesAFilm()
    {
        testing::OsmDocument town({46, 8});
        town.line({{-180, -120}, {180, -120}, {180, 120}, {-180, 120}, {-180, 0}, {120, 0}},
                  {{"highway", "residential"}});
        town.box({{0, 20}, {12, 32}}, {{"building", "house"}});
        const testing::HttpServer server(
            [xml = town.toXml()](const auto &) { return testing::HttpServer::Reply{200, xml}; });
        app::WindowRequest request = testing::smallRequest();
        request.overpass = server.origin();
        testing::TestWindow ui(request);
        const QString track = ride().save("ride.gpx");
        ui.drop({track});
        ui.waitForWorld();
        QVERIFY(ui.world().isBare() && server.requests().isEmpty());

        ui.click("makeRideFilm");
        ui.waitForWorld();
        QCOMPARE(ui.world().durationS(), 60);
        QCOMPARE(ui.world().route->travel, osm::Travel::Bike);
        QVERIFY(!ui.find("makeRideFilm"));

        ui.click("Terrain");
        QVERIFY(!ui.session().places()->property("fetchesRideTerrain").toBool());
        ui.click("downloadRide");
        EVENTUALLY(!ui.world().isBare());
        QVERIFY(ui.world().town->houses.size() == 1 && !ui.find("downloadRide"));
        const QString map = ui.world().townPath;

        const double wholeM = ui.world().route->lengthM;
        ui.drag(ui.pointIn("trimStart"), {120, 0});
        ui.waitForWorld();
        QVERIFY(ui.world().route->lengthM < wholeM - 100 && ui.world().durationS() == 60);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        ui.waitForWorld();
        QCOMPARE(ui.world().route->lengthM, wholeM);
        QCOMPARE(ui.session().ride()->trimFrom(), 0);

        ui.drop(
            {QFileInfo(testing::writePhoto("photos/a.jpg", {ride().placeOf({-170, 120})})).path()});
        ui.waitForWorld();
        QCOMPARE(ui.world().slides.size(), 1);
        ui.session().tour()->showShot(2, ui.world().slides[0].fromS + 1);
        EVENTUALLY(ui.find("photo") && ui.item("photo").parentItem()->opacity() == 1);
        QVERIFY(ui.find("rideFigures"));
        ui.session().tour()->showShot(4);
        EVENTUALLY(ui.find("rideTotals"));

        // The next ride there needs no download.
        ui.session().document().setGuarded(false);
        ui.session().document().openTown(testing::smallTownPath());
        ui.waitForWorld();
        QVERIFY(!ui.settings().world.isRideFilm());
        ui.drop({ride().save("again.gpx")});
        ui.waitForWorld();
        QCOMPARE(ui.world().townPath, map);
        QCOMPARE(server.requests().size(), 1);
    }
};

TOWNTOUR_TEST(RideWindowTest)
#include "riding_test.moc"
