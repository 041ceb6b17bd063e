#include "osm/download/corridor.h"
#include "osm/geometry/polygon.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"
#include <QFileInfo>
#include <atomic>

class CorridorTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;

    static std::vector<osm::LatLon> lineOf(const osm::Polyline &points)
    {
        std::vector<osm::LatLon> line;
        for (const osm::Vec2 point : points)
            line.push_back(osm::Projection({59.6, 17.7}).toLatLon(point));
        return line;
    }

private slots:
    void piecesCoverTheLineOnce()
    {
        const osm::Corridor there = osm::Corridor::along({lineOf({{0, 0}, {12'000, 9000}})});
        QCOMPARE(there.pieces.size(), 3);
        for (int step = 0; step <= 30; ++step) {
            const osm::LatLon place =
                lineOf({osm::Vec2{400, 300} * step + osm::Vec2{0, 400}}).front();
            QVERIFY(std::ranges::any_of(there.pieces, [&](const osm::DegreeBox &box) {
                return place.lat > box.south && place.lat < box.north && place.lon > box.west
                       && place.lon < box.east;
            }));
        }
        QCOMPARE(osm::Corridor::along({lineOf({{0, 0}, {12'000, 9000}, {0, 20}})}).pieces.size(),
                 3);
    }

    void pastTheLimitItPointsToAnExtract()
    {
        QVERIFY(testing::errorOf([] {
                    osm::Corridor::along({lineOf({{0, 0}, {400'000, 0}})});
                }).contains("regional extract"));
    }

    void aFailedDownloadGoesOnAndEachObjectIsKeptOnce()
    {
        std::atomic count = 0;
        const Server server([&](const Server::Request &) -> Server::Reply {
            const int turn = ++count;
            if (turn == 2)
                return {500};
            const QString objects =
                "<node id='5' lat='59.6' lon='17.7'/><node id='%1' lat='59.6' lon='17.8'/><way "
                "id='2'><nd ref='5'/><tag k='name' v='A &amp; B'/></way>";
            return {200, "<osm version='0.6'>"
                             + (turn == 3 ? QByteArray() : objects.arg(10 + turn).toUtf8())
                             + "</osm>"};
        });
        const osm::Corridor corridor = osm::Corridor::along({lineOf({{0, 0}, {14'000, 0}})});
        const QString path = testing::scratchPath("ride.osm");
        int pauses = 0;
        const auto download = [&] {
            osm::downloadCorridor(corridor, server.origin(), path,
                                  {.onWait = [&](const QString &) { ++pauses; }},
                                  std::chrono::milliseconds(5));
        };
        QVERIFY(testing::errorOf(download).startsWith("Piece 2 of 3"));
        QVERIFY(!QFileInfo::exists(path));
        download();
        QCOMPARE(count, 4);
        QCOMPARE(pauses, 2);
        const QByteArray town = testing::readFile(path);
        QCOMPARE(town.count("<node"), 3);
        QCOMPARE(town.count("A &amp; B"), 1);
        QCOMPARE(town.count("<bounds"), 1);
        QCOMPARE_LT(town.lastIndexOf("<node"), town.indexOf("<way"));
    }
};

TOWNTOUR_TEST(CorridorTest)
#include "corridor_test.moc"
