#include "osm/geometry/projection.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QDir>
#include <filesystem>

using testing::fixturePath;
using testing::Outcome;
using testing::scratchPath;
using testing::towntour;

/// Nothing lost, and nothing leaked.
class SafetyTest : public QObject {
    Q_OBJECT

    const QString m_town = fixturePath("cases/tracks/town.osm");

    static double metersFrom(osm::LatLon place, const QJsonValue &point)
    {
        return length(
            osm::Projection(place).toLocal({point["lat"].toDouble(), point["lon"].toDouble()}));
    }

private slots:
    void theOutputIsNeverAnInput()
    {
        const QByteArray heights = testing::readFile(fixturePath("cases/heights/clean.tif"));
        const QString raster = testing::writeFile("dem/dem.png", heights);
        const QString frame = testing::writeFile("frames/frame-000000.png", heights);
        const QString map = testing::writeFile("map.glb", testing::readFile(m_town));
        QVERIFY(QFile::link(raster, scratchPath("link.png")));
        std::filesystem::create_hard_link(raster.toStdString(),
                                          scratchPath("twin.png").toStdString());
        const QString vrt = scratchPath("all.vrt");
        QCOMPARE(testing::runProgram("gdalbuildvrt", {vrt, raster}).exitCode, 0);
        const QString tour =
            testing::writeFile("a.tour.json", R"({"format": 1, "town": "map.glb"})");

        const QStringList commands[]{
            {"snapshot", m_town, "--terrain", raster, "-o", raster},
            {"snapshot", m_town, "--terrain", raster, "-o", scratchPath("link.png")},
            {"snapshot", m_town, "--terrain", raster, "-o", scratchPath("twin.png")},
            {"snapshot", m_town, "--terrain", vrt, "-o", raster},
            {"snapshot", m_town, "--terrain", scratchPath("dem"), "-o", raster},
            {"video", m_town, "--terrain", frame, "-o", scratchPath("frames/")},
            {"export", map, "-o", map},
            {"export", tour, "-o", map}};
        for (const QStringList &command : commands) {
            const Outcome outcome = towntour(command);
            QVERIFY2(outcome.errors.contains("one of the inputs"),
                     qPrintable(command.join(' ') + outcome.errors));
            QCOMPARE(outcome.exitCode, 2);
        }
        QCOMPARE(testing::readFile(raster), heights);
        QCOMPARE(testing::readFile(frame), heights);
        QCOMPARE(testing::readFile(map), testing::readFile(m_town));
    }

    void aToursServerNeedsAYes()
    {
        const QByteArray plateau = testing::plainImage(qRgb(129, 44, 0), 256);
        const testing::HttpServer server(
            [&](const auto &) { return testing::HttpServer::Reply{.body = plateau}; });
        const QString url = testing::tileTemplateOf(server);
        const QString tour = testing::writeFile(
            "shared.tour.json",
            QString(R"({"format": 1, "town": "%1", "terrain": "%2"})").arg(m_town, url).toUtf8());

        const Outcome unasked = towntour({"state", tour});
        QCOMPARE(unasked.exitCode, 1);
        QVERIFY(unasked.errors.contains("127.0.0.1") && unasked.errors.contains("--allow-network"));
        QCOMPARE(server.requests().size(), 0);

        QCOMPARE(towntour({"state", tour, "--allow-network"}).exitCode, 0);
        const auto fetched = server.requests().size();
        QCOMPARE(towntour({"state", tour}).exitCode, 0);
        QCOMPARE(server.requests().size(), fetched);
        QCOMPARE(towntour({"state", m_town, "--terrain", url + "?own"}).exitCode, 0);
    }

    void theEndsOfARideAreHidden_data()
    {
        QTest::addColumn<QString>("track");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("hiddenM");
        QTest::newRow("by default") << "clean.gpx" << QStringList() << 200;
        QTest::newRow("in any format") << "clean.fit" << QStringList() << 200;
        QTest::newRow("as far as asked") << "clean.gpx" << QStringList{"--privacy", "100"} << 100;
        QTest::newRow("unless asked") << "clean.gpx" << QStringList{"--privacy", "0"} << 0;
        QTest::newRow("not without times") << "clean.geojson" << QStringList() << 0;
    }

    void theEndsOfARideAreHidden()
    {
        QFETCH(QString, track);
        QFETCH(QStringList, options);
        QFETCH(int, hiddenM);
        const Outcome outcome = towntour(QStringList{"state", m_town, "--every", "0.1", "--route",
                                                     fixturePath("cases/tracks/" + track)}
                                         + options);
        const QList<QJsonObject> states = outcome.jsonLines();
        COMPARE_NEAR(metersFrom({49.9986517, 9.9958074}, states.first()["vehicle"]), hiddenM, 7);
        COMPARE_NEAR(states.last()["route_progress_m"].toDouble(), 1043 - 2 * hiddenM, 5);
        QCOMPARE(outcome.errors.contains(QString("first and last %1 m").arg(hiddenM)), hiddenM > 0);
    }

    void aRideThatIsAllEndsIsNotShown()
    {
        const Outcome outcome =
            towntour({"state", m_town, "--route", fixturePath("cases/tracks/clean.gpx"),
                      "--privacy", "600", "--at", "drive:0.5"});
        QVERIFY2(outcome.errors.contains("not shown"), qPrintable(outcome.errors));
        QCOMPARE(outcome.json()["next_turn"], QJsonValue());
    }

    void aModelDoesNotNameTheMapFile()
    {
        const QString map = testing::writeFile("where-anna-lives.osm", testing::readFile(m_town));
        QCOMPARE(towntour({"export", map, "-o", scratchPath("town.glb")}).exitCode, 0);
        QVERIFY(!testing::readFile(scratchPath("town.glb")).contains("anna"));
    }
};

TOWNTOUR_TEST(SafetyTest)
#include "safety_test.moc"
