#include "app/world/option_values.h"
#include "app/world/tour_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDir>

using testing::fixturePath;
using testing::scratchPath;
using testing::writeFile;

class TourFileTest : public QObject {
    Q_OBJECT

private slots:
    // This fixture never changes: every later release must open it whole.
    void formatOneOpensWhole()
    {
        app::Settings expected;
        expected.world = {
            .townPath = fixturePath("cases/courtyard.osm"),
            .center = osm::LatLon{59.61015, 17.7203},
            .radiusM = 300,
            .terrain = {fixturePath("tours/hills.tif")},

            .via = {{{59.61, 17.72}}, {{59.6103, 17.7206}}},
            .travel = osm::Travel::Bike,
            .driveOn = osm::Side::Left,
            .tour = {tour::TourOptions::Kind::Drive, tour::TourOptions::Camera::Driver, 45, 25},
            .durationS = 60};
        expected.picture = {.time = app::toTownTime("2026-06-21T18:00"),
                            .timeEnd = app::toTownTime("2026-06-21T22:30"),
                            .ground = app::GroundStyle::Map,
                            .fovDeg = 65,
                            .showsLabels = false,
                            .showsRoute = false,
                            .overlays = {true, false},
                            .title = "Gården <b>"};
        expected.picture.roofAccent = 0.2;
        expected.size = QSize(1080, 1920);
        expected.fps = 24;
        QCOMPARE(app::loadTour(fixturePath("tours/format-1.tour.json")), expected);
    }

    void whatIsSavedComesBack()
    {
        app::Settings settings = app::loadTour(fixturePath("tours/format-1.tour.json"));
        settings.world.center = {-1.0 / 3, 179.12345678901234};
        for (const app::Settings &saved : {settings, app::Settings()}) {
            app::saveTour(saved, scratchPath("again.tour.json"));
            QCOMPARE(app::loadTour(scratchPath("again.tour.json")), saved);
        }
    }

    void aTourMovesWithItsFolder()
    {
        app::Settings settings;
        settings.world.townPath = writeFile("trip/maps/town.osm", "");
        settings.world.route = {writeFile("trip/ride.gpx", "")};
        settings.world.terrain = {"http://127.0.0.1/{z}/{x}/{y}.png",
                                  writeFile("trip/a,b.tif", "")};
        settings.world.consent = {true, {"127.0.0.1"}};
        app::saveTour(settings, scratchPath("trip/a.tour.json"));
        QVERIFY(QDir().rename(scratchPath("trip"), scratchPath("moved")));

        const app::WorldSettings world = app::loadTour(scratchPath("moved/a.tour.json")).world;
        QCOMPARE(world.townPath, scratchPath("moved/maps/town.osm"));
        QCOMPARE(world.route, QStringList(scratchPath("moved/ride.gpx")));
        QCOMPARE(world.terrain,
                 QStringList({settings.world.terrain[0], scratchPath("moved/a,b.tif")}));
        QVERIFY(world.consent == osm::Consent());
    }

    void aTourNeverHoldsACommand()
    {
        app::Settings settings;
        settings.picture.tiles.serverCommand = "serve";
        app::saveTour(settings, scratchPath("plain.tour.json"));
        QVERIFY(!testing::readFile(scratchPath("plain.tour.json")).contains("serve"));
    }

    void anEditorsHabitsMakeNoDifference()
    {
        const QString path = writeFile("copy.tour (1).json",
                                       "\xef\xbb\xbf{\r\n\"format\": 1.0, \"radius\": \"200\",\r\n"
                                       "\"center\": [1.5, 2], \"labels\": false, \"speed\": null}");
        QVERIFY(app::isTourFile(path));
        const app::Settings settings = app::loadTour(path);
        QCOMPARE(settings.world.radiusM, 200);
        QCOMPARE(settings.world.center, (osm::LatLon{1.5, 2}));
        QVERIFY(!settings.picture.showsLabels);
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray(R"({"format": 3})") << "format 3";
        QTest::newRow("no format") << QByteArray("{}") << "not a saved tour";
        QTest::newRow("cut") << QByteArray(R"({"format": 1, )") << "not valid JSON";
        QTest::newRow("comma") << QByteArray("{\n\"format\": 2,\n}\n") << "in line 3";
        QTest::newRow("no town") << QByteArray(R"({"format": 1, "town": "gone.osm"})")
                                 << "gone.osm";
        QTest::newRow("typo") << QByteArray(R"({"format": 1, "raduis": 5})") << "raduis";
        QTest::newRow("range") << QByteArray(R"({"format": 1, "chase": 5})") << "from 10 to 150";
        QTest::newRow("object") << QByteArray(R"({"format": 1, "center": {}})") << "LAT,LON";
        QTest::newRow("consent") << QByteArray(R"({"format": 1, "allow-network": true})")
                                 << "unknown key";
        QTest::newRow("command") << QByteArray(R"({"format": 1, "tile-server-command": "x"})")
                                 << "unknown key";
    }

    void faultsAreNamed()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString message =
            testing::errorOf([&] { app::loadTour(writeFile("bad.tour.json", content)); });
        QVERIFY2(message.contains(cause) && message.contains("bad.tour.json"), qPrintable(message));
    }
};

TOWNTOUR_TEST(TourFileTest)
#include "tour_file_test.moc"
