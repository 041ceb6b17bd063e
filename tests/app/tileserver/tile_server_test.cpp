#include "app/tileserver/tile_server.h"
#include "tests/app/tileserver/http_client.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QSignalSpy>
#include <csignal>
#include <sys/resource.h>

using testing::HttpServer;

namespace {

constexpr osm::LatLon townCenter = testing::OsmDocument::defaultCenter;
constexpr int patienceMs = 30'000;

struct WatchedServer {
    app::TileServer server;
    QSignalSpy ready{&server, &app::TileServer::ready};
    QSignalSpy failed{&server, &app::TileServer::failed};
};

/// A process that has ended but that nobody has reaped has no command line.
bool isAlive(qint64 processId)
{
    QFile file(QString("/proc/%1/cmdline").arg(processId));
    return file.open(QIODevice::ReadOnly) && !file.readAll().isEmpty();
}

int statusOfTile(const QString &urlTemplate)
{
    return testing::ask({osm::tileUrl(urlTemplate, {})})[0].status;
}

/// Stands for a server with a child of its own, whose process id it writes to `childFile`.
QString familyCommand(const HttpServer &server, const QString &childFile, const char *prelude = "")
{
    const QString script = QString("%1\nsleep 300 &\necho $! > '%2'\necho %3\nwait\n")
                               .arg(prelude, childFile, server.origin());
    return "sh \"" + testing::writeFile("family.sh", script.toUtf8()) + '"';
}

} // namespace

class TileServerTest : public QObject {
    Q_OBJECT

private slots:
    void restartsTheRealServerAfterItIsKilled()
    {
        WatchedServer watched;
        app::TileServer &server = watched.server;
        server.startBuiltIn(testing::gridTown(2).save("a town.osm"), townCenter);
        QVERIFY(!server.isReady());
        QVERIFY(watched.ready.wait(patienceMs));
        QVERIFY(server.urlTemplate("map").endsWith("/map/{z}/{x}/{y}.png"));
        QVERIFY(server.urlTemplate("natural").endsWith("/natural/{z}/{x}/{y}.png"));
        QCOMPARE(getpriority(PRIO_PROCESS, server.processId()),
                 std::min(getpriority(PRIO_PROCESS, 0) + 5, 19));

        QCOMPARE(kill(server.processId(), SIGKILL), 0);
        QVERIFY(watched.failed.wait(patienceMs));
        QCOMPARE(watched.failed[0][0].toString(), "The tile server crashed or was killed.");
        QVERIFY(!server.isReady());

        for (int i = 0; i < 2; ++i) { // once from dead, once from alive
            server.restart();
            QVERIFY(watched.ready.wait(patienceMs));
            QCOMPARE(statusOfTile(server.urlTemplate("natural")), 200);
        }
        const qint64 processId = server.processId();
        server.stop();
        QTRY_VERIFY(!isAlive(processId));
        QTRY_COMPARE(server.processId(), 0);
        QCOMPARE(watched.failed.size(), 1);
    }

    void givesTheReasonForAFailedStart_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no program") << "./no-such-server" << "no-such-server could not be started";
        QTest::newRow("empty") << " " << "command is empty";
        QTest::newRow("exit") << R"(sh -c "echo no database >&2; exit 3")"
                              << "code 3.\nno database";
        QTest::newRow("no shell") << "echo $HOME; true" << "code 0.\n$HOME; true";
        QTest::newRow("bad town") << '"' + testing::programPath("towntour-tiles") + "\" nowhere.osm"
                                  << "nowhere.osm";
    }

    void givesTheReasonForAFailedStart()
    {
        QFETCH(QString, command);
        QFETCH(QString, reason);
        WatchedServer watched;
        watched.server.startCommand(command, {}, townCenter);
        QVERIFY(watched.failed.wait(patienceMs));
        const QString given = watched.failed[0][0].toString();
        QVERIFY2(given.contains(reason), qPrintable(given));
        QCOMPARE(watched.ready.size(), 0);
    }

    void givesUpOnAServerThatDeliversNoTile()
    {
        const HttpServer http([](const auto &) { return HttpServer::Reply{404}; });
        for (const QString &urlTemplate : {tileTemplateOf(http), QString()}) {
            WatchedServer watched;
            watched.server.setDeadline(std::chrono::milliseconds(700));
            watched.server.startCommand("sleep 300", urlTemplate, townCenter);
            QVERIFY(watched.failed.wait(patienceMs));
            QVERIFY(watched.failed[0][0].toString().endsWith(
                urlTemplate.isEmpty() ? "printed no loopback URL." : "HTTP 404."));
            QTRY_COMPARE(watched.server.processId(), 0);
        }
    }

    void waitsForARealTileAtTheTown()
    {
        const HttpServer http([count = 0](const HttpServer::Request &request) mutable {
            return ++count < 3 ? HttpServer::Reply{200, "Starting"} : testing::tileReply(request);
        });
        WatchedServer watched;
        watched.server.startCommand("sleep 300", tileTemplateOf(http), {52.519, 13.402});
        QVERIFY(watched.ready.wait(patienceMs));
        QCOMPARE(http.requests().size(), 3);
        QCOMPARE(http.requests()[2].target, "/16/35207/21493.png");
        QCOMPARE(watched.server.urlTemplate("natural"), tileTemplateOf(http));
    }

    void endsTheServersChildrenWhenDestroyed()
    {
        const HttpServer http(testing::tileReply);
        const QString childFile = testing::scratchPath("child");
        auto watched = std::make_unique<WatchedServer>();
        watched->server.startCommand(familyCommand(http, childFile), {}, townCenter);
        QVERIFY(watched->ready.wait(patienceMs));
        QCOMPARE(watched->server.urlTemplate("map"), tileTemplateOf(http));
        const qint64 child = testing::readFile(childFile).trimmed().toLongLong();
        QVERIFY(isAlive(child));
        watched.reset();
        QTRY_VERIFY(!isAlive(child));
    }

    void evenAStubbornFamilyDiesWithAKilledParent()
    {
        const HttpServer http(testing::tileReply);
        const QString childFile = testing::scratchPath("child");
        QProcess parent;
        parent.start(testing::programPath("tile_server_holder"),
                     {familyCommand(http, childFile, "trap '' TERM")});
        QVERIFY(parent.waitForReadyRead(patienceMs));
        const qint64 server = parent.readLine().trimmed().toLongLong();
        const qint64 child = testing::readFile(childFile).trimmed().toLongLong();
        QVERIFY(isAlive(server) && isAlive(child));
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(server) && !isAlive(child), patienceMs);
    }
};

TOWNTOUR_TEST(TileServerTest)
#include "tile_server_test.moc"
