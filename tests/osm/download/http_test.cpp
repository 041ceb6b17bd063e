#include "osm/net/http.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"

class HttpTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;

private slots:
    void aReplyPastTheLimitIsRefused()
    {
        const Server server(
            [](const Server::Request &) { return Server::Reply{200, QByteArray(5000, 'x')}; });
        osm::HttpClient client;
        QCOMPARE(client.send({.url = server.origin(), .maxBytes = 5000}).body.size(), 5000);
        QVERIFY_THROWS_EXCEPTION(osm::Error,
                                 client.send({.url = server.origin(), .maxBytes = 4999}));
    }

    void aSilentServerIsGivenUp()
    {
        const Server server(
            [](const Server::Request &) { return Server::Reply{.delayMs = 20'000}; });
        const osm::HttpRequest request{.url = server.origin(),
                                       .longestSilence = std::chrono::milliseconds(100)};
        QVERIFY_THROWS_EXCEPTION(osm::Error, osm::HttpClient().send(request));
    }

    void onlyWebAddressesAreOpened()
    {
        const QUrl file = QUrl::fromLocalFile(testing::writeFile("local.txt", "text"));
        QVERIFY_THROWS_EXCEPTION(osm::Error, osm::HttpClient().send({file}));
    }
};

TOWNTOUR_TEST(HttpTest)
#include "http_test.moc"
