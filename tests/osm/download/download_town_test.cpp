#include "osm/download/download_town.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

class DownloadTownTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;

    const osm::PlaceMatch m_place{"Sigtuna", {}, {59.617, 17.723}, 750};
    const QByteArray m_objects =
        R"(<node id="1" lat="59.617" lon="17.723"><tag k="name" v="Å &amp; &quot;Ö&quot;&#10;"/></node><way id="2"><nd ref="1"/></way>)";

    static QByteArray document(const QByteArray &content)
    {
        return R"(<?xml version="1.0" encoding="UTF-8"?><osm version="0.6"><note>ODbL</note>)"
               + content + "</osm>\n";
    }

    static Server::Handler always(const Server::Reply &reply)
    {
        return [reply](const Server::Request &) { return reply; };
    }

    static QString queryOf(const Server &server)
    {
        return QUrl::fromPercentEncoding(server.requests().value(0).body);
    }

    static QStringList filesBeside(const QString &path)
    {
        return QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void oneRequestGivesAnOsmFileWithBounds()
    {
        const Server server(always({200, document(R"(<bounds minlat="1"/>)" + m_objects)}));
        const QString path = testing::scratchPath("new/Sigtuna.osm");
        QList<double> progress;
        osm::downloadTown(m_place, server.origin() + "/api/interpreter", path,
                          {.onProgress = [&](double fraction) { progress.append(fraction); }});

        QCOMPARE(server.requests().size(), 1);
        const Server::Request request = server.requests()[0];
        QCOMPARE(request.method + ' ' + request.target, "POST /api/interpreter");
        QVERIFY(request.headers["user-agent"].startsWith("TownTour/"));
        QVERIFY(queryOf(server).startsWith("data=[out:xml]"));
        QVERIFY(queryOf(server).contains(
            QRegularExpression(R"(way\(59\.6093\d+,17\.7079\d+,59\.6246\d+,17\.7380\d+\))")));

        const QString saved = testing::readFile(path);
        QVERIFY2(saved.endsWith("<note>ODbL</note>" + m_objects + "</osm>\n"), qPrintable(saved));
        QCOMPARE(saved.count("<bounds"), 1);
        QVERIFY(saved.contains(QRegularExpression(
            R"(<bounds minlat="59\.6093\d+" minlon="17\.7079\d+" maxlat="59\.6246\d+" maxlon="17\.7380\d+"/>)")));
        QVERIFY(std::ranges::is_sorted(progress));
        QCOMPARE(progress.last(), 1);
    }

    void aDownloadReopensWithItsBoxAndItsLake()
    {
        testing::OsmDocument town(m_place.center);
        for (int house = 0; house < 30; ++house)
            town.box(osm::Box::around({5.0 + 20 * house, 55}, 5), {{"building", "yes"}});
        const qint64 shore = town.box({{-8000, -9000}, {7000, 0}});
        town.relation({{"way", shore, "outer"}}, {{"type", "multipolygon"}, {"natural", "water"}});
        const Server server(always({200, town.toXml()}));
        osm::downloadTown(m_place, server.origin(), osm::downloadPath(m_place));

        const testing::CenteredClip clip =
            testing::readClip({osm::downloadPath(m_place), m_place.center});
        COMPARE_NEAR(clip.dataBounds.size().x, 1700, 1);
        COMPARE_NEAR(clip.dataBounds.size().y, 1700, 1);
        const auto areasAt = [&](osm::Vec2 point) {
            return std::ranges::count_if(clip.areas, [&](const osm::AreaFeature &area) {
                return contains(area.polygons, point);
            });
        };
        QCOMPARE(areasAt({5, 55}), 1);
        QCOMPARE(areasAt({0, -600}), 1);
        QCOMPARE(areasAt({0, 600}), 0);
    }

    void theAntimeridianSplitsTheBox()
    {
        const Server server(always({200, document(m_objects)}));
        osm::downloadTown({"Taveuni", {}, {-16.8, 179.999}}, server.origin(),
                          testing::scratchPath("fiji.osm"));
        QVERIFY(queryOf(server).contains(
            QRegularExpression(R"(way\([-.\d]+,179\.99\d+,[-.\d]+,180\.0+\))")));
        QVERIFY(queryOf(server).contains(
            QRegularExpression(R"(way\([-.\d]+,-180\.0+,[-.\d]+,-179\.99\d+\))")));
    }

    void aFailureIsNamedAndHarmsNothing_data()
    {
        QTest::addColumn<Server::Reply>("reply");
        QTest::addColumn<QString>("cause");
        const QByteArray page =
            "<html><body><p><strong>Error</strong>: line 2: parse error </p></body></html>";
        const QByteArray whole = document(m_objects);
        QTest::newRow("400") << Server::Reply{400, page} << "line 2: parse error";
        QTest::newRow("406") << Server::Reply{406} << "does not accept";
        QTest::newRow("429 for an hour")
            << Server::Reply{429, {}, {{"Retry-After", "3600"}}} << "too many requests";
        QTest::newRow("unsafe redirect")
            << Server::Reply{301, {}, {{"Location", "ftp://127.0.0.1/"}}} << "unsafe";
        QTest::newRow("500 with data") << Server::Reply{500, whole} << "500";
        QTest::newRow("remark")
            << Server::Reply{200, document(m_objects
                                           + "<remark> runtime error: Query timed out </remark>")}
            << "runtime error: Query timed out";
        QTest::newRow("web page") << Server::Reply{200, page} << "web page";
        QTest::newRow("no body") << Server::Reply{200} << "instead of map data";
        QTest::newRow("cut connection") << Server::Reply{.body = whole, .isCut = true} << "cut off";
        QTest::newRow("no end tag") << Server::Reply{200, whole.chopped(7)} << "incomplete";
        QTest::newRow("empty") << Server::Reply{200, document("")} << "no map data";
    }

    void aFailureIsNamedAndHarmsNothing()
    {
        QFETCH(Server::Reply, reply);
        QFETCH(QString, cause);
        const Server server(always(reply));
        const QString path = testing::writeFile("failing/town.osm", "earlier");
        const QString message =
            testing::errorOf([&] { osm::downloadTown(m_place, server.origin(), path); });
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(server.requests().size(), 1);
        QCOMPARE(testing::readFile(path), "earlier");
        QCOMPARE(filesBeside(path), QStringList{"town.osm"});
    }

    void aCancelHarmsNothing()
    {
        const Server server(always({.body = document(m_objects), .delayMs = 20'000}));
        const QString path = testing::writeFile("canceled/town.osm", "earlier");
        const osm::Job job{[&] { return !server.requests().isEmpty(); }};
        QVERIFY_THROWS_EXCEPTION(osm::Canceled,
                                 osm::downloadTown(m_place, server.origin(), path, job));
        QCOMPARE(testing::readFile(path), "earlier");
        QCOMPARE(filesBeside(path), QStringList{"town.osm"});
    }

    void whatCannotWorkIsRefusedWithoutAsking()
    {
        const Server server(always({200, document(m_objects)}));
        const QString path = testing::writeFile("refused.osm", "earlier");
        for (const osm::PlaceMatch &place :
             {osm::PlaceMatch{.radiusM = osm::maxDownloadRadiusM + 1},
              {.radiusM = 0},
              {.center = {90, 0}}})
            QVERIFY_THROWS_EXCEPTION(osm::Error, osm::downloadTown(place, server.origin(), path));
        QVERIFY_THROWS_EXCEPTION(osm::Error,
                                 osm::downloadTown(m_place, server.origin(), path + "/inside.osm"));
        QCOMPARE(server.requests().size(), 0);
    }

    void keptFilesHaveSafeNames()
    {
        const QString towns =
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/towns/";
        QCOMPARE(osm::downloadPath(m_place), towns + "sigtuna_59.6170_17.7230_750m.osm");
        QCOMPARE(osm::downloadPath({"../<Český>:\\x", {}, {-1, -2}, 300}),
                 towns + "cesky-x_-1.0000_-2.0000_300m.osm");
        QCOMPARE(osm::downloadPath(*osm::parsePlace("1,2")),
                 towns + "place_1.0000_2.0000_750m.osm");
    }

    void aBusyServerIsAskedAgainInOtherWords()
    {
        const Server server([&, count = 0](const Server::Request &) mutable {
            const Server::Reply duplicate{200, "<html><strong>Error</strong>: runtime error: "
                                               "open64: 0 Success duplicate_query</html>"};
            return QList<Server::Reply>{{504}, duplicate, {504}}.value(count++,
                                                                       {200, document(m_objects)});
        });
        QStringList waits;
        osm::downloadTown(m_place, server.origin(), testing::scratchPath("busy.osm"),
                          {.onWait = [&](const QString &why) { waits += why; }},
                          std::chrono::milliseconds(1));
        QCOMPARE(waits.filter("busy").size(), 3);
        QSet<QByteArray> queries;
        for (const Server::Request &request : server.requests())
            queries += request.body;
        QCOMPARE(queries.size(), 4);
    }

    void aServerThatStaysBusyIsGivenUp()
    {
        const Server server(always({504}));
        QVERIFY(testing::errorOf([&] {
                    osm::downloadTown(m_place, server.origin(), testing::scratchPath("never.osm"),
                                      {}, std::chrono::milliseconds(1));
                }).contains("too busy"));
        QCOMPARE(server.requests().size(), 5);
    }

    void afterA429TheStatusPageSaysHowLongToWait()
    {
        const Server server([](const Server::Request &request) {
            return request.target != "/api/status"
                       ? Server::Reply{429}
                       : Server::Reply{
                             200,
                             "Rate limit: 2\n"
                             "Slot available after: 2026-06-21T09:02:00Z, in 120 seconds.\nSlot "
                             "available after: 2026-06-21T09:00:42Z, in 42 seconds.\n"};
        });
        QString wait;
        const osm::Job job{
            [&] { return !wait.isEmpty(); }, {}, [&](const QString &why) { wait = why; }};
        QVERIFY_THROWS_EXCEPTION(osm::Canceled,
                                 osm::downloadTown(m_place, server.origin() + "/api/interpreter",
                                                   testing::scratchPath("limited.osm"), job));
        QVERIFY2(wait.contains("43 s"), qPrintable(wait));
        QCOMPARE(server.requests().size(), 2);
    }

    void aMovedServerGetsTheSamePost()
    {
        const Server server([&](const Server::Request &request) {
            return request.target == "/new" ? Server::Reply{200, document(m_objects)}
                                            : Server::Reply{301, {}, {{"Location", "/new"}}};
        });
        osm::downloadTown(m_place, server.origin(), testing::scratchPath("moved.osm"));
        QCOMPARE(server.requests()[1].method, "POST");
        QCOMPARE(server.requests()[1].body, server.requests()[0].body);
    }

    void onlyDrawnAreasAreAskedForAndEnclosingOnesToo()
    {
        const Server server([&](const Server::Request &request) {
            return request.body.contains("is_in")
                       ? Server::Reply{200, "<strong>Error</strong>: runtime error: open64: 2 No "
                                            "such file or directory /osm3s_areas"}
                       : Server::Reply{200, document(m_objects)};
        });
        osm::downloadTown(m_place, server.origin(), testing::scratchPath("kinds.osm"));
        const QString query = queryOf(server);
        QVERIFY(query.contains("is_in(59.6170000,17.7230000)")
                && query.contains("rel(pivot.here)"));
        QVERIFY(query.contains(QRegularExpression(R"(\[.landuse.~.*\|forest\|)")));
        QVERIFY(query.contains(QRegularExpression(R"(\[.natural.~.*\|water\b)")));
        QVERIFY(!query.contains(".near >") && !query.contains("peninsula"));
        QCOMPARE(server.requests().size(), 2); // a server without areas is asked without them
    }
};

TOWNTOUR_TEST(DownloadTownTest)
#include "download_town_test.moc"
