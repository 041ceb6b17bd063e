#include "app/tileserver/tile_relay.h"
#include "tests/app/tileserver/http_client.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QTcpSocket>

class TileRelayTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;

private slots:
    void aTileIsRelayedOnlyUnderTheSecretPath()
    {
        const Server server(testing::tileReply);
        const app::TileRelay relay(server.origin() + "/{z}/{x}/{-y}.png");
        const QUrl base(relay.baseUrl());
        const auto answers =
            testing::ask({base.resolved({"3/1/2.png"}), base.resolved({"/guess/3/1/2.png"})});
        QCOMPARE(QImage::fromData(answers[0].body).pixel(0, 0), testing::colorOfTile({3, 1, 5}));
        QCOMPARE(answers[1].status, 404);
    }

    void afterARefusalTheServerIsLeftAlone()
    {
        const Server server([](const auto &) { return Server::Reply{429}; });
        const app::TileRelay relay(testing::tileTemplateOf(server));
        for (const char *tile : {"3/1/2.png", "3/1/3.png"})
            QCOMPARE(
                qAlpha(
                    QImage::fromData(testing::ask({relay.baseUrl() + tile})[0].body).pixel(0, 0)),
                0);
        QCOMPARE(server.requests().size(), 1);
    }

    void aLoopbackServerTakesOnlySmallLocalRequests_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("status");
        const auto row = [](const char *name, const QByteArray &rest, const char *status) {
            QTest::newRow(name) << "POST / HTTP/1.1\r\n" + rest << QByteArray(status);
        };
        row("local", "Host: localhost:80\r\nContent-Length: 0\r\n\r\n", "200");
        row("other host", "Host: rebound.example\r\nContent-Length: 0\r\n\r\n", "403");
        row("large body",
            "Host: localhost\r\nContent-Length: 300000000\r\n\r\n" + QByteArray(70'000, 'x'),
            "413");
        row("large header", "Host: localhost\r\nCookie: " + QByteArray(70'000, 'x'), "413");
    }

    void aLoopbackServerTakesOnlySmallLocalRequests()
    {
        QFETCH(QByteArray, request);
        app::LoopbackServer server(
            [](const auto &, QHttpServerResponder &responder) { responder.write(); });
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, QUrl(server.listen(0)).port());
        socket.write(request);
        QTRY_VERIFY(socket.canReadLine());
        QTEST(socket.readLine().split(' ').value(1), "status");
    }
};

TOWNTOUR_TEST(TileRelayTest)
#include "tile_relay_test.moc"
