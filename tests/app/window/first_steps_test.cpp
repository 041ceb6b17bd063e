#include "tests/app/window/test_window.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"
#include "tests/support/rides.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>

using testing::TestWindow;

/// What the start card offers, as a new user goes through it.
class FirstStepsTest : public testing::WindowSuite {
    Q_OBJECT

    using Server = testing::HttpServer;

    static void typeName(TestWindow &ui, const QString &path)
    {
        EVENTUALLY(ui.item("fileName").hasActiveFocus());
        ui.type(path);
        ui.press(Qt::Key_Return);
    }

    QUrl m_browsed;

public slots:
    void browse(const QUrl &url) { m_browsed = url; }

private slots:
    void theStartStaysUntilItIsPutAway()
    {
        QSettings().clear();
        {
            TestWindow ui;
            QVERIFY(ui.session().tour()->isPlaying());
            ui.click("Improve the map");
            QVERIFY(!ui.find("startCard"));
        }
        TestWindow().click("closeStart");
        TestWindow ui;
        QVERIFY(!ui.find("startCard"));
        ui.press(Qt::Key_F1);
        ui.item("startCard");
    }

    void aHouseInAnotherTownIsFoundPaintedAndSent()
    {
        const Server overpass(
            [xml = testing::village().toXml()](const auto &) { return Server::Reply{200, xml}; });
        const Server geocoder([](const auto &) {
            return Server::Reply{200, R"([{"lat": "59.6002", "lon": "17.7016", "name": "Home"}])"};
        });
        app::WindowRequest request = testing::smallRequest();
        request.overpass = overpass.origin();
        request.geocoder = geocoder.origin();
        QSettings().clear();
        TestWindow ui(request);

        ui.click("Find my house");
        ui.type("Linden Road 12, Oakby");
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.item("placeField").hasActiveFocus());
        QVERIFY(geocoder.requests().isEmpty());
        ui.press(Qt::Key_Return);
        ui.click("Home");
        ui.item("19330 Oakby\nway/6");
        EVENTUALLY(ui.pose().eye().z < 4 && !ui.session().tour()->isMoving());
        ui.click("wallColor");
        ui.click("#8f2a1e");
        ui.click("housePicture");
        typeName(ui, testing::scratchPath("mine.png"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("copySaved"), 4 * testing::patienceMs);
        ui.click("copySaved");

        const QImage picture = QGuiApplication::clipboard()->image();
        QCOMPARE(picture.size(), QSize(1920, 1080));
        int red = 0;
        for (int y = 0; y < picture.height(); ++y) {
            const QColor color = picture.pixelColor(picture.width() / 2 + 150, y);
            red += color.red() > 1.6 * color.green();
        }
        QCOMPARE_GT(red, 50);
        QCOMPARE(QGuiApplication::clipboard()->mimeData()->urls(),
                 {QUrl::fromLocalFile(testing::scratchPath("mine.png"))});
    }

    void aNamesakeInThisTownIsNotTakenForTheHouse()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::village().save("namesake.osm");
        QSettings().clear();
        TestWindow ui(request);
        ui.click("Find my house");
        ui.type("Linden Road 12, 99999 Elmby");
        ui.item("This town lacks that address. These are like it:");
        ui.press(Qt::Key_Return);
        ui.item("useNominatim");
        QVERIFY(!ui.session().selection()->details());

        ui.session().search()->findHouse("Linden Road 13");
        ui.item("The map lacks this address. Click your house to choose it.");
        QVERIFY(!ui.session().selection()->details());
    }

    void aTownBecomesAShortFilm()
    {
        app::WindowRequest request = testing::cathedralRequest();
        request.settings.picture.guesses = scene::Guesses::Height;
        QSettings().clear();
        TestWindow ui(request);
        ui.click("Film this town");
        ui.waitForWorld();
        COMPARE_NEAR(ui.world().durationS(), 45, 1e-6);
        QVERIFY(std::ranges::any_of(ui.world().shots, &app::Shot::circlesSight));
        QCOMPARE(ui.settings().picture.guesses, scene::Guesses::Off);
        EVENTUALLY(ui.session().tour()->isPlaying());
        ui.click("exportFilm");
        ui.item("estimate");
    }

    void aRideBecomesAFilmForAPhone()
    {
        const QString track = testing::RideDocument()
                                  .ride({{-120, -120}, {120, -120}, {120, 120}, {-120, 120}}, 6)
                                  .save("yesterday.gpx");
        QSettings().clear();
        TestWindow ui;
        ui.click("Film a ride");
        typeName(ui, track);
        ui.click("Phone");
        ui.waitForWorld();
        QVERIFY(ui.world().settings.isRideFilm() && ui.settings().picture.overlays.ride);
        QCOMPARE(ui.world().durationS(), 60);
        QCOMPARE(ui.settings().size, QSize(1080, 1920));
        QVERIFY(ui.find("exportFilm") && !ui.find("makeRideFilm"));
        QCOMPARE(ui.session().exporter()->suggestedName(), "yesterday");
    }

    void aRideThatCannotBeReadMakesNoFilm()
    {
        QSettings().clear();
        TestWindow ui;
        ui.click("Film a ride");
        typeName(ui, testing::writeFile("broken.gpx", "<gpx><no"));
        ui.click("dismissError");
        ui.drop({testing::RideDocument()
                     .ride({{-120, -120}, {120, -120}, {120, 120}}, 6)
                     .save("b.gpx")});
        ui.item("makeRideFilm");
        QVERIFY(!ui.settings().world.isRideFilm());
    }

    void newsMovesNoButton()
    {
        TestWindow ui;
        ui.drop({testing::RideDocument()
                     .ride({{-120, -120}, {120, -120}, {120, 120}}, 6)
                     .save("news.gpx")});
        ui.waitForWorld();
        ui.session().notices()->announce({});
        ui.waitForFrame();
        const QPoint button = ui.pointIn("makeRideFilm");

        ui.session().notices()->announce("Soon gone");
        ui.item("Soon gone");
        ui.waitForFrame();
        QCOMPARE(ui.pointIn("makeRideFilm"), button);
    }

    void aMissingHeightIsFoundAndTakenToTheMap()
    {
        QDesktopServices::setUrlHandler("https", this, "browse");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::village().save("heights.osm");
        QSettings().clear();
        TestWindow ui(request);
        ui.click("Improve the map");
        ui.item("No height on the map: 6 of 7 buildings");

        std::set<osm::OsmId> visited;
        for (int turn = 0; turn < 6; ++turn) {
            ui.click("nextGuess");
            EVENTUALLY(ui.session().selection()->details()
                       && !visited.contains(ui.session().selection()->details()->id));
            visited.insert(ui.session().selection()->details()->id);
        }
        QVERIFY(!visited.contains({osm::OsmId::Type::Way, 7}));

        ui.enter("heightField", "9");
        ui.item("No height on the map: 5 of 7 buildings");
        ui.click("editInOsm");
        QCOMPARE(QGuiApplication::clipboard()->text(), "height=9");
        QCOMPARE(m_browsed, QUrl(ui.session().selection()->editLink()));
    }
};

TOWNTOUR_TEST(FirstStepsTest)
#include "first_steps_test.moc"
