#include "tests/support/http_server.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace testing {
namespace {

std::optional<HttpServer::Request> parseRequest(const QByteArray &received)
{
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QList<QByteArray> lines = received.left(headEnd).split('\n');
    const QList<QByteArray> words = lines.takeFirst().split(' ');
    HttpServer::Request request{words.value(0), words.value(1), {}, received.mid(headEnd + 4)};
    for (const QByteArray &line : lines) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (request.body.size() < request.headers.value("content-length").toInt())
        return std::nullopt;
    return request;
}

void sendReply(QTcpSocket *socket, const HttpServer::Reply &reply)
{
    QByteArray head =
        "HTTP/1.1 " + QByteArray::number(reply.status) + " Status\r\n"
        + "Connection: close\r\nContent-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
    for (const auto &[name, value] : reply.headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    socket->write(head + "\r\n"
                  + (reply.isCut ? reply.body.left(reply.body.size() / 2) : reply.body));
    socket->disconnectFromHost();
}

} // namespace

HttpServer::HttpServer(Handler handler) : m_handler(std::move(handler))
{
    auto *server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback");
    m_origin = QString("http://127.0.0.1:%1").arg(server->serverPort());
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket *socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (const auto request = parseRequest(socket->peek(socket->bytesAvailable()))) {
                socket->readAll();
                const Reply reply = answer(*request);
                QTimer::singleShot(reply.delayMs, socket, [=] { sendReply(socket, reply); });
            }
        });
    });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

HttpServer::~HttpServer()
{
    m_thread.quit();
    m_thread.wait();
    const std::scoped_lock lock(m_mutex); // ThreadSanitizer cannot see the lock in wait()
}

QList<HttpServer::Request> HttpServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

HttpServer::Reply HttpServer::answer(const Request &request)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.append(request);
    }
    return m_handler(request);
}

} // namespace testing
