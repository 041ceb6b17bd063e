#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"
#include "tests/support/tile_replies.h"

#include <QSettings>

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
        QCOMPARE(ui.world().town->houses.size(), 32U);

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
        QVERIFY(!ui.find("problems"));
        QVERIFY(!ui.session().problems()->entries().isEmpty());
    }

    void aTrackAndTerrainMayComeWithTheirTown()
    {
        TestWindow ui;
        const QString track = saveTrack({{0, 0}, {60, 0}, {120, 0}});
        ui.drop({track, savePlateau(), testing::gridTown(5).save("five.osm")});
        ui.waitForWorld();
        QCOMPARE(ui.world().name(), "five");
        QCOMPARE(ui.session().route()->kind(), app::RouteModel::Kind::Track);
        COMPARE_NEAR(ui.world().route->lengthM, 120, 5);
        QVERIFY(!ui.world().town->atlas->terrain().isFlat());

        ui.drop({testing::smallTownPath()});
        ui.waitForWorld();
        QCOMPARE(ui.session().route()->kind(), app::RouteModel::Kind::Scenic);
        QVERIFY(ui.world().town->atlas->terrain().isFlat());
    }

    void theLastRequestWinsAndCancelKeepsTheTown()
    {
        TestWindow ui;
        ui.drop({testing::embeddedTownPath()});
        ui.drop({testing::gridTown(2).save("last.osm")});
        ui.waitForWorld();
        QCOMPARE(ui.world().name(), "last");

        ui.session().open({QUrl::fromLocalFile(testing::embeddedTownPath())});
        ui.session().city()->loading()->cancel();
        ui.waitForWorld();
        QCOMPARE(ui.world().name(), "last");
    }

    void problemsAndPlacesAreListed()
    {
        testing::OsmDocument region;
        region.box({{0, 0}, {10, 10}}, {{"building", "yes"}, {"height", "tall"}});
        region.line({{20, 0}, {30, 0}, {30, 10}}, {{"building", "yes"}});
        region.box({{9000, 0}, {9010, 10}}, {{"building", "yes"}});
        region.node({9000, 30}, {{"place", "village"}, {"name", "Farby"}});
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = region.save("region.osm");
        TestWindow ui(request);

        ui.click("1 object(s) could not be drawn");
        const QList<app::ListEntry> entries = ui.session().problems()->entries();
        QCOMPARE(entries.size(), 4);
        QCOMPARE(entries[0].title, "Open outlines");
        QCOMPARE(entries[1].link, "https://www.openstreetmap.org/edit?way=2");
        ui.click("Open outlines");
        EVENTUALLY(!ui.find("way/2"));
        ui.click("A tag has an unusable value: height=tall");
        ui.item("buildingCard");
        EVENTUALLY(!ui.session().tour()->isAuto() && !ui.session().tour()->isMoving());
        COMPARE_NEAR(distance(ui.pose().target.xy(), {5, 5}), 0, 1);
        ui.press(Qt::Key_Escape);

        ui.click("menuButton");
        ui.click("Town");
        ui.click("Places in this file…");
        ui.click("Farby");
        ui.waitForWorld();
        QCOMPARE(ui.world().name(), "Farby");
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
            ui.session().sceneOptions()->setShowsLabels(false);
            ui.press(Qt::Key_M);
            ui.window().resize(760, 560);
            EVENTUALLY(ui.item("scene").width() == 760);
        }
        request = testing::smallRequest();
        request.size.reset();
        request.settings.size = {1080, 1920}; // as a tour has it, for its film
        request.givenOptions = {"labels"};
        TestWindow ui(request);
        QCOMPARE(ui.settings().world.tour.chaseM, 55);
        QCOMPARE(ui.settings().picture.fovDeg, 50);
        QVERIFY(ui.settings().picture.showsLabels);
        QVERIFY(!ui.find("minimap"));
        QCOMPARE(ui.window().size(), QSize(760, 560));
    }

    void aToursServerIsNamedAndAskedAbout()
    {
        const QByteArray plateau = testing::plainImage(qRgb(129, 44, 0), 256);
        const testing::HttpServer server(
            [&](const auto &) { return testing::HttpServer::Reply{.body = plateau}; });
        const QString tour = testing::writeFile(
            "shared.tour.json",
            QString(R"({"format": 1, "town": "%1", "radius": 150, "terrain": "%2"})")
                .arg(testing::smallTownPath(), testing::tileTemplateOf(server))
                .toUtf8());
        TestWindow ui;
        for (const bool agrees : {false, true}) {
            ui.drop({tour});
            QVERIFY(ui.item("consentText").property("text").toString().contains("127.0.0.1"));
            QCOMPARE(server.requests().size(), 0);
            ui.click(agrees ? "giveConsent" : "refuseConsent");
            ui.waitForWorld();
            QCOMPARE(ui.world().town->crop.radiusM, 150);
            QCOMPARE(ui.world().town->atlas->terrain().isFlat(), !agrees);
        }
    }

    void droppedRastersAreAMosaicAndARideIsPrivate()
    {
        TestWindow ui;
        QStringList files{"tracks/town.osm", "heights/west.tif", "tracks/clean.gpx.gz",
                          "heights/east.tif"};
        ui.drop(files.replaceInStrings(QRegularExpression("^"), testing::fixturePath("cases/")));
        ui.waitForWorld();
        QCOMPARE(ui.world().warnings(), QStringList());
        QVERIFY(
            ui.session().notices()->property("news").toString().contains("first and last 200 m"));
        QCOMPARE_GT(ui.session().route()->path().first().distanceTo({49.9986517, 9.9958074}), 195);

        ui.session().route()->setPrivacyM(0);
        ui.waitForWorld();
        COMPARE_NEAR(ui.session().route()->lengthM(), 1045, 5);
    }

    void everySettingInForceIsSeenAndCanBeReset()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.durationS = 30;
        request.settings.picture.timeEnd.reading =
            QDateTime({2026, 6, 21}, {22, 0}, QTimeZone::UTC);
        TestWindow ui(request);
        ui.item("Stretched to 30 s. Reset");
        ui.press(Qt::Key_F10);
        ui.click("View");
        ui.click("Settings in force…");
        ui.click("time-end · 2026-06-21T22:00");
        QVERIFY(ui.settings().picture.timeEnd.isNull());
        ui.press(Qt::Key_Escape);

        ui.drop({testing::gridTown(2).save("next.osm")});
        ui.waitForWorld();
        QVERIFY(!ui.settings().world.durationS && !ui.find("stretch"));
    }

    void theSettingsOfAReleaseOpen()
    {
        const QSettings released(testing::fixturePath("released/1413a3c/towntour.conf"),
                                 QSettings::IniFormat);
        for (const QString &key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        // Its recent town lay in this folder's counterpart.
        QVariantMap town = QSettings().value("recentTowns").toList().at(0).toMap();
        for (const char *key : {"path", "terrain"})
            town[key] = testing::fixturePath("cases") + town[key].toString().section("/cases", 1);
        QSettings().setValue("recentTowns", QVariantList{town});

        TestWindow ui;
        QVERIFY(!ui.find("minimap"));
        ui.session().recent()->open(1);
        ui.waitForWorld();
        COMPARE_NEAR(ui.world().town->atlas->terrain().heightAt({}), 400, 5);
    }
};

TOWNTOUR_TEST(OpeningTest)
#include "opening_test.moc"
