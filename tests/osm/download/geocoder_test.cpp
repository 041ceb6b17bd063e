#include "osm/download/geocoder.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"

class GeocoderTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;

private slots:
    void matchesAreReadAndKept()
    {
        const Server server([](const Server::Request &) {
            return Server::Reply{200, R"([
                {"lat": "59.86", "lon": "17.64", "name": "Uppsala", "display_name": "Uppsala, Sverige"},
                {"lat": "-1.5", "lon": "2", "name": "", "display_name": "<b>Farm</b>, Elsewhere"}])"};
        });
        const QString name = "Å & B+C %41 #1";
        const auto matches = osm::geocode(name, server.origin() + "/geo/?key=k");
        QCOMPARE(matches.size(), 2U);
        QCOMPARE(matches[0].center, (osm::LatLon{59.86, 17.64}));
        QCOMPARE(matches[0].description, "Uppsala, Sverige");
        QCOMPARE(matches[1].name, "<b>Farm</b>");
        QCOMPARE(server.requests()[0].target,
                 "/geo/search?key=k&q=%C3%85%20%26%20B%2BC%20%2541%20%231&format=jsonv2&limit=5");

        QCOMPARE(osm::geocode(name.toLower(), server.origin() + "/geo/search?key=k").size(), 2U);
        QCOMPARE(server.requests().size(), 1);
    }

    void aSecondSearchWaitsItsTurn()
    {
        const Server server([](const Server::Request &) { return Server::Reply{200, "[]"}; });
        QVERIFY(osm::geocode("Nowhere", server.origin()).empty());
        QCOMPARE(server.requests()[0].target, "/search?q=Nowhere&format=jsonv2&limit=5");
        int polls = 0;
        QVERIFY_THROWS_EXCEPTION(osm::Canceled, osm::geocode("Elsewhere", server.origin(),
                                                             {[&] { return ++polls > 3; }}));
        QCOMPARE(server.requests().size(), 1);
    }

    void aBadAnswerIsAnErrorAndNotKept()
    {
        const QList<Server::Reply> replies{
            {429}, {200, "<html></html>"}, {200, R"([{"lat": "north"}])"}};
        const Server server(
            [&, next = 0](const Server::Request &) mutable { return replies[next++]; });
        for (qsizetype i = 0; i < replies.size(); ++i)
            QVERIFY_THROWS_EXCEPTION(osm::Error, osm::geocode("Mariefred", server.origin()));
        QCOMPARE(server.requests().size(), replies.size());
    }
};

TOWNTOUR_TEST(GeocoderTest)
#include "geocoder_test.moc"
