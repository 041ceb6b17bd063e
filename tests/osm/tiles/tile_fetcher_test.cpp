#include "osm/base/data_files.h"
#include "osm/tiles/tile_fetcher.h"
#include "osm/tiles/tile_policy.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QDirIterator>
#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace std::chrono_literals;
using testing::HttpServer;
using Reply = HttpServer::Reply;

namespace {

constexpr osm::TileId someTile{5, 1, 2};

struct WatchedFetcher {
    explicit WatchedFetcher(const HttpServer &server, const QString &cacheDirectory = {},
                            osm::FetchLimits limits = {.firstRetry = 2ms})
        : fetcher(testing::tileTemplateOf(server), cacheDirectory, limits)
    {
    }

    osm::TileFetcher fetcher;
    QSignalSpy arrived{&fetcher, &osm::TileFetcher::arrived};
    QSignalSpy failed{&fetcher, &osm::TileFetcher::failed};
    QSignalSpy stopped{&fetcher, &osm::TileFetcher::stopped};
};

qint64 bytesBelow(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        bytes += it.nextFileInfo().size();
    return bytes;
}

} // namespace

class TileFetcherTest : public QObject {
    Q_OBJECT

private slots:
    void decodesEachFormat()
    {
        for (const char *format : {"png", "jpeg", "webp"}) {
            const QByteArray file = testing::plainImage(qRgb(200, 100, 0), 512, format);
            const HttpServer server([&](const auto &) { return Reply{.body = file}; });
            WatchedFetcher watched(server);
            watched.fetcher.want({someTile});
            QVERIFY2(watched.arrived.wait(), format);
            const auto image = watched.arrived[0][1].value<osm::TileImage>();
            QCOMPARE(image.size, QSize(512, 512));
            QCOMPARE(image.pixels.size(), 512 * 512 * 4);
            COMPARE_NEAR(uchar(image.pixels[0]), 200, 2);
            COMPARE_NEAR(uchar(image.pixels[1]), 100, 2);
            QCOMPARE(server.requests()[0].headers["user-agent"], osm::userAgent());
        }
    }

    void asksOnceForEachTileInTheGivenOrder()
    {
        const HttpServer server(testing::tileReply);
        WatchedFetcher watched(server, {}, {.parallelRequests = 1});
        std::vector<osm::TileId> tiles{{5, 9, 9}, {5, 1, 1}, {5, 4, 4}};
        watched.fetcher.want(tiles);
        watched.fetcher.want(tiles);
        QTRY_COMPARE(watched.arrived.size(), 3);
        tiles.push_back({5, 0, 0});
        watched.fetcher.want(tiles);
        QTRY_COMPARE(watched.arrived.size(), 4);
        std::vector<osm::TileId> asked;
        std::ranges::transform(server.requests(), std::back_inserter(asked), testing::tileOf);
        QCOMPARE(asked, tiles);
    }

    void cancelsStaleRequests()
    {
        const HttpServer server([](const HttpServer::Request &request) {
            Reply reply = testing::tileReply(request);
            reply.delayMs = testing::tileOf(request) == someTile ? 600'000 : 0;
            return reply;
        });
        WatchedFetcher watched(server, {}, {.parallelRequests = 1});
        watched.fetcher.want({someTile});
        QTRY_COMPARE(server.requests().size(), 1);
        watched.fetcher.want({someTile.parent()});
        QVERIFY(watched.arrived.wait());
        QCOMPARE(watched.arrived[0][0].value<osm::TileId>(), someTile.parent());
        QCOMPARE(watched.failed.size(), 0);
    }

    void retriesFailuresAndNeverCachesThem_data()
    {
        QTest::addColumn<Reply>("bad");
        QTest::addColumn<QString>("reason");
        const QByteArray png = testing::plainImage(0);
        const auto redirect = [](const char *to) { return Reply{302, {}, {{"Location", to}}}; };
        QTest::newRow("404") << Reply{404, png} << "HTTP 404";
        QTest::newRow("500") << Reply{500} << "HTTP 500";
        QTest::newRow("503") << Reply{503} << "HTTP 503";
        QTest::newRow("page") << Reply{200, "<html>Log in</html>"} << "not a PNG";
        QTest::newRow("empty") << Reply{200} << "not a PNG";
        QTest::newRow("other format")
            << Reply{200, testing::plainImage(0, 8, "bmp")} << "not a PNG";
        QTest::newRow("broken image") << Reply{200, png.first(png.size() / 2)} << "";
        QTest::newRow("cut") << Reply{.body = png, .isCut = true} << "closed";
        QTest::newRow("huge image") << Reply{200, testing::plainImage(0, 1025)} << "larger than";
        QTest::newRow("huge reply") << Reply{200, png + QByteArray(5 << 20, 0)} << "too large";
        QTest::newRow("silence") << Reply{.body = png, .delayMs = 600'000} << "in time";
        QTest::newRow("to a file")
            << redirect(QUrl::fromLocalFile(testing::writeFile("tile.png", png)).toEncoded()) << "";
    }

    void retriesFailuresAndNeverCachesThem()
    {
        QFETCH(Reply, bad);
        QFETCH(QString, reason);
        const HttpServer server([bad, count = 0](const HttpServer::Request &request) mutable {
            return count++ == 0 ? bad : testing::tileReply(request);
        });
        const QTemporaryDir cache;
        WatchedFetcher watched(server, cache.path(),
                               {.timeout = bad.delayMs > 0 ? 1s : 30s, .firstRetry = 2ms});
        watched.fetcher.want({someTile});
        QVERIFY(watched.arrived.wait());
        QCOMPARE(watched.failed.size(), 1);
        const QString given = watched.failed[0][1].toString();
        QVERIFY2(given.contains(reason), qPrintable(given));
        QCOMPARE(watched.arrived[0][1].value<osm::TileImage>().pixels.first(3), "\5\1\2");
    }

    void backsOffAndSaysWhenNotToWait()
    {
        const HttpServer server([](const auto &) { return Reply{404}; });
        WatchedFetcher quick(server, {}, {.firstRetry = 1ms, .attemptsBeforeGivingUp = 3});
        quick.fetcher.want({someTile});
        QTRY_VERIFY(quick.failed.size() >= 4);
        for (int attempt = 0; attempt < 4; ++attempt)
            QCOMPARE(quick.failed[attempt][2].toBool(), attempt >= 2);

        WatchedFetcher patient(server, {}, {.parallelRequests = 1, .firstRetry = 1min});
        patient.fetcher.want({someTile});
        QVERIFY(patient.failed.wait());
        patient.fetcher.want({});
        patient.fetcher.want({someTile, someTile.parent()});
        QVERIFY(patient.failed.wait());
        QCOMPARE(patient.failed[1][0].value<osm::TileId>(), someTile.parent());
    }

    void stopsWhenRefused_data()
    {
        QTest::addColumn<Reply>("refusal");
        QTest::addColumn<QString>("reason");
        QTest::newRow("401") << Reply{401} << "API key";
        QTest::newRow("a long pause")
            << Reply{429, {}, {{"Retry-After", "3599"}}} << "pause of 60 minute";
        for (const int status : {403, 418, 429})
            QTest::addRow("%d", status) << Reply{status} << QString("HTTP %1").arg(status);
        QTest::newRow("x-blocked")
            << Reply{200, testing::plainImage(0), {{"X-Blocked", "See policy"}}} << "See policy";
    }

    void stopsWhenRefused()
    {
        QFETCH(Reply, refusal);
        QFETCH(QString, reason);
        const HttpServer server([&](const auto &) { return refusal; });
        const QTemporaryDir cache;
        WatchedFetcher watched(server, cache.path(), {.parallelRequests = 1, .firstRetry = 1ms});
        watched.fetcher.want({someTile, someTile.parent()});
        QVERIFY(watched.stopped.wait());
        QVERIFY(watched.stopped[0][0].toString().contains(reason));
        watched.fetcher.want({someTile.child(0)});
        QTest::qWait(50);
        QCOMPARE(server.requests().size(), 1);
        QCOMPARE(watched.arrived.size(), 0);
        QCOMPARE(bytesBelow(cache.path()), 0);
    }

    void followsASafeRedirect()
    {
        const HttpServer server([](const HttpServer::Request &request) {
            return testing::tileOf(request) == someTile
                       ? Reply{302, {}, {{"Location", "/7/8/9.png"}}}
                       : testing::tileReply(request);
        });
        WatchedFetcher watched(server);
        watched.fetcher.want({someTile});
        QVERIFY(watched.arrived.wait());
        QCOMPARE(watched.arrived[0][1].value<osm::TileImage>().pixels.first(3), "\7\10\11");
    }

    void reachesLoopbackWithoutTheProxy()
    {
        const HttpServer proxy([](const auto &) { return Reply{500}; });
        QNetworkProxy::setApplicationProxy(
            {QNetworkProxy::HttpProxy, "127.0.0.1", quint16(QUrl(proxy.origin()).port())});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        const HttpServer server(testing::tileReply);
        WatchedFetcher watched(server);
        watched.fetcher.want({someTile});
        QVERIFY(watched.arrived.wait());
        QCOMPARE(proxy.requests().size(), 0);
    }

    void diskCacheObeysHeaders_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<int>("requests");
        QTest::addColumn<bool>("isRevalidated");
        const auto row = [](const char *header, const char *value, int requests, bool revalidates) {
            QTest::newRow(value) << QByteArray(header) << QByteArray(value) << requests
                                 << revalidates;
        };
        row("Server", "says nothing", 1, false);
        row("Cache-Control", "max-age=3600", 1, false);
        row("Cache-Control", "max-age=0", 2, true);
        row("Cache-Control", "no-cache", 2, true);
        row("Cache-Control", "no-store", 2, false);
        row("Expires", "0", 2, true);
    }

    void diskCacheObeysHeaders()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, value);
        const HttpServer server([&](const HttpServer::Request &request) {
            Reply reply = request.headers["if-none-match"] == "\"1\"" ? Reply{304}
                                                                      : testing::tileReply(request);
            reply.headers = {{header, value}, {"ETag", "\"1\""}};
            return reply;
        });
        const QTemporaryDir cache;
        for (int run = 0; run < 2; ++run) {
            WatchedFetcher watched(server, cache.path());
            watched.fetcher.want({someTile});
            QTRY_COMPARE(watched.arrived.size(), 1);
            QCOMPARE(watched.failed.size(), 0);
        }
        QTEST(int(server.requests().size()), "requests");
        QTEST(server.requests().last().headers.contains("if-none-match"), "isRevalidated");
        QVERIFY(!server.requests().last().headers["cache-control"].contains("no-cache"));
    }

    void diskCacheIsBounded()
    {
        const QByteArray file = testing::plainImage(0) + QByteArray(10'000, 'x');
        const HttpServer server([&](const auto &) { return Reply{.body = file}; });
        const QTemporaryDir cache;
        WatchedFetcher watched(server, cache.path(), {.diskCacheBytes = 100'000});
        std::vector<osm::TileId> tiles(40, {8, 0, 0});
        for (int x = 0; x < 40; ++x)
            tiles[x].x = x;
        watched.fetcher.want(tiles);
        QTRY_COMPARE(watched.arrived.size(), 40);
        COMPARE_NEAR(bytesBelow(cache.path()), 80'000, 20'000 + 11'000);
    }

    void anExpiredTileServesOffline()
    {
        auto server = std::make_unique<HttpServer>([](const HttpServer::Request &request) {
            Reply reply = testing::tileReply(request);
            reply.headers = {{"Cache-Control", "max-age=0"}};
            return reply;
        });
        const QTemporaryDir cache;
        WatchedFetcher online(*server, cache.path());
        WatchedFetcher first(*server, cache.path());
        WatchedFetcher second(*server, cache.path());
        online.fetcher.want({someTile});
        QVERIFY(online.arrived.wait());
        server.reset();
        for (WatchedFetcher *offline : {&first, &second}) {
            offline->fetcher.want({someTile});
            QVERIFY(offline->arrived.wait());
            QCOMPARE(offline->failed.size(), 0);
        }
    }

    void aPauseHoldsBackEveryFetcher()
    {
        std::atomic<bool> isPaused = false;
        std::atomic<int> requestsInPause = 0;
        const HttpServer server([&](const HttpServer::Request &request) {
            requestsInPause +=
                !osm::pauseOf(QUrl("http://" + request.headers["host"])).hasExpired();
            return isPaused.exchange(true) ? testing::tileReply(request)
                                           : Reply{429, {}, {{"Retry-After", "1"}}};
        });
        WatchedFetcher ground(server);
        WatchedFetcher minimap(server);
        ground.fetcher.want({someTile});
        QVERIFY(ground.failed.wait());
        QVERIFY(!osm::pauseOf(server.origin()).hasExpired());
        minimap.fetcher.want({someTile.parent()});
        QTRY_COMPARE(ground.arrived.size() + minimap.arrived.size(), 2);
        QCOMPARE(requestsInPause, 0);
    }

    void aServerThatRendersOnDemandIsWaitedFor()
    {
        const HttpServer server(
            [asked = QMap<QByteArray, int>()](const HttpServer::Request &request) mutable {
                return ++asked[request.target] < 5 ? Reply{404} : testing::tileReply(request);
            });
        WatchedFetcher watched(server);
        for (const osm::TileId tile : {someTile, someTile.child(0)}) {
            watched.fetcher.want({tile});
            QVERIFY(watched.arrived.wait());
        }
        QCOMPARE(watched.failed.size(), 8);
        for (const QVariantList &failure : watched.failed)
            QVERIFY(!failure[2].toBool());
    }
};

TOWNTOUR_TEST(TileFetcherTest)
#include "tile_fetcher_test.moc"
