#include "app/tileserver/loopback_server.h"

#include "osm/base/error.h"
#include "osm/net/http.h"

#include <QCoreApplication>
#include <QTcpServer>
#include <QTcpSocket>

namespace app {
namespace {

/// Qt's server holds a request whole before anyone sees it, so its size is limited at the socket.
class SmallRequestListener : public QTcpServer {
public:
    using QTcpServer::QTcpServer;

protected:
    void incomingConnection(qintptr descriptor) override
    {
        constexpr qint64 mostRequestBytes = 64'000;
        auto *socket = new QTcpSocket(this);
        socket->setSocketDescriptor(descriptor);
        socket->setReadBufferSize(2 * mostRequestBytes);
        const auto unanswered = std::make_shared<qint64>(0);
        connect(socket, &QTcpSocket::bytesWritten, socket, [unanswered] { *unanswered = 0; });
        connect(socket, &QTcpSocket::readyRead, socket, [socket, unanswered] {
            *unanswered += socket->bytesAvailable();
            if (*unanswered <= mostRequestBytes)
                return;
            socket->write(
                "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
            socket->flush();
            socket->abort();
        });
        addPendingConnection(socket);
    }
};

} // namespace

LoopbackServer::LoopbackServer(Handler handler)
{
    m_server.setMissingHandler(&m_server, [handler = std::move(handler)](
                                              const QHttpServerRequest &request,
                                              QHttpServerResponder &responder) {
        const QByteArray host = request.value("Host");
        if (host.isEmpty() || osm::namesThisMachine(QUrl("//" + host)))
            handler(request, responder);
        else
            refuseRequest(responder, QHttpServerResponder::StatusCode::Forbidden,
                          QCoreApplication::translate("app", "Ask for 127.0.0.1 or localhost."));
    });
}

QString LoopbackServer::listen(quint16 port)
{
    auto *socket = new SmallRequestListener(&m_server);
    if (!socket->listen(QHostAddress::LocalHost, port) || !m_server.bind(socket))
        throw osm::Error(QCoreApplication::translate("app", "Cannot listen on port %1: %2")
                             .arg(port)
                             .arg(socket->errorString()));
    return QString("http://127.0.0.1:%1").arg(socket->serverPort());
}

void refuseRequest(QHttpServerResponder &responder, QHttpServerResponder::StatusCode status,
                   const QString &reason)
{
    responder.write(reason.toUtf8() + '\n', "text/plain; charset=utf-8", status);
}

} // namespace app
