#include "tests/app/window/test_window.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"

#include <QSettings>

using testing::TestWindow;

class OpenPlaceTest : public testing::WindowSuite {
    Q_OBJECT

    using Server = testing::HttpServer;

    static Server::Handler townAt(osm::LatLon center, int delayMs = 0)
    {
        testing::OsmDocument town(center);
        town.box({{0, 0}, {10, 10}}, {{"building", "yes"}});
        return [xml = town.toXml(), delayMs](const Server::Request &) {
            return Server::Reply{200, xml, {{"Content-Type", "application/osm3s+xml"}}, delayMs};
        };
    }

    static app::WindowRequest requestWith(const Server &overpass)
    {
        app::WindowRequest request = testing::smallRequest();
        request.overpass = QUrl(overpass.origin());
        return request;
    }

    static void typePlace(TestWindow &ui, const QString &text)
    {
        ui.click("openPlace");
        ui.item("placeField");
        ui.type(text);
    }

    static bool isAt(TestWindow &ui, osm::LatLon place) { return ui.world().center == place; }

private slots:
    void sigtunaIsOneClickAwayAndIsKept()
    {
        const osm::LatLon sigtuna{59.617, 17.723};
        const Server overpass(townAt(sigtuna));
        QSettings().clear();
        TestWindow ui(requestWith(overpass));
        for (int visit = 0; visit < 2; ++visit) {
            ui.click("Sigtuna");
            EVENTUALLY(isAt(ui, sigtuna));
            QCOMPARE(overpass.requests().size(), 1);
            ui.drop({testing::smallTownPath()});
            ui.waitForWorld();
        }
    }

    void aPlaceOnTheCommandLineKeepsItsRadius()
    {
        const Server overpass(townAt({10, 20}));
        app::WindowRequest request = requestWith(overpass);
        request.settings.world = {.radiusM = 150};
        request.place = "geo:10,20";
        TestWindow ui(request);
        EVENTUALLY(isAt(ui, {10, 20}));
        QCOMPARE(ui.world().town->crop.radiusM, 150);
    }

    void aNameNeedsAGeocoderThatTheUserChose()
    {
        TestWindow ui;
        typePlace(ui, "Springfield");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.item("placeMessage").property("text").toString().contains("must be sent"));
        QVERIFY(ui.find("useNominatim") && ui.find("Usage policy"));
        ui.click("showServers");
        QCOMPARE(ui.item("nominatimCheck").property("checked"), false);
    }

    void aNameIsSentOnSubmitAndOffersAChoice()
    {
        const Server overpass(townAt({42, -72}));
        const Server geocoder([](const Server::Request &) {
            return Server::Reply{200, R"([
                {"lat": "39", "lon": "-89", "name": "West", "display_name": "West, Here"},
                {"lat": "42", "lon": "-72", "name": "East", "display_name": "East, There"}])"};
        });
        app::WindowRequest request = requestWith(overpass);
        request.geocoder = QUrl(geocoder.origin());
        TestWindow ui(request);
        typePlace(ui, "Springfield");
        ui.waitForFrame();
        QCOMPARE(geocoder.requests().size(), 0);

        ui.press(Qt::Key_Return);
        ui.click("East");
        EVENTUALLY(isAt(ui, {42, -72}));
        QCOMPARE(geocoder.requests().size(), 1);
        QVERIFY(!ui.find("placeField"));
    }

    void enterAgainTakesTheFirstMatchOfThatServer()
    {
        const Server overpass(townAt({43, -73}));
        const Server first([](const Server::Request &) {
            return Server::Reply{200, R"([{"lat": "38", "lon": "-88", "name": "South"}])"};
        });
        const Server second([](const Server::Request &) {
            return Server::Reply{200, R"([
                {"lat": "43", "lon": "-73", "name": "", "display_name": "7, Elm Row, North"},
                {"lat": "38", "lon": "-88", "name": "Other"}])"};
        });
        app::WindowRequest request = requestWith(overpass);
        request.geocoder = QUrl(first.origin());
        TestWindow ui(request);
        typePlace(ui, "Elm Row 7");
        ui.press(Qt::Key_Return);
        ui.item("South");

        ui.session().places()->setGeocoder(second.origin());
        ui.press(Qt::Key_Return);
        ui.item("7, Elm Row");
        QCOMPARE(overpass.requests().size(), 0);

        ui.press(Qt::Key_Return);
        EVENTUALLY(isAt(ui, {43, -73}));
    }

    void aRefusedOrCanceledDownloadKeepsTheTown()
    {
        std::atomic<bool> isRefusing = true;
        const Server overpass([&, slow = townAt({1, 2}, 50'000)](const Server::Request &request) {
            return isRefusing ? Server::Reply{406} : slow(request);
        });
        TestWindow ui(requestWith(overpass));
        ui.session().places()->submit("1, 2");
        ui.click("dismissError");

        isRefusing = false;
        ui.session().places()->submit("1, 2");
        ui.click("cancel");
        QVERIFY(!ui.session().places()->download()->isBusy());
        QCOMPARE(ui.settings().world.townPath, testing::smallTownPath());
    }

    void theServerCanBeSetAndItsWaitIsShown()
    {
        const Server overpass(
            [](const auto &) { return Server::Reply{504, {}, {{"Retry-After", "300"}}}; });
        TestWindow ui;
        ui.click("openPlace");
        ui.click("showServers");
        ui.click("overpassField");
        ui.press(Qt::Key_A, Qt::ControlModifier);
        ui.type(overpass.origin());
        QCOMPARE(QSettings().value("overpass").toString(), overpass.origin());
        ui.session().places()->submit("1, 2");
        ui.item("The server is busy (HTTP 504). Trying again in 300 s…");
        ui.click("cancel");
        QVERIFY(!ui.session().places()->download()->isBusy());
        QCOMPARE(overpass.requests().size(), 1);
    }
};

TOWNTOUR_TEST(OpenPlaceTest)
#include "open_place_test.moc"
