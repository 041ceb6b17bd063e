#pragma once

#include <QMap>
#include <QThread>
#include <QUrl>
#include <functional>
#include <mutex>

namespace testing {

/// A loopback server that can misbehave. It has its own thread, so blocking code may call it.
class HttpServer {
public:
    struct Request {
        QByteArray method;
        QByteArray target;                    ///< path and query
        QMap<QByteArray, QByteArray> headers; ///< names in lower case
        QByteArray body;
    };
    struct Reply {
        int status = 200;
        QByteArray body;
        QMap<QByteArray, QByteArray> headers;
        int delayMs = 0;
        bool isCut = false; ///< the connection closes halfway through the body
    };
    using Handler = std::function<Reply(const Request &)>;

    /// The handler runs on the server's thread.
    explicit HttpServer(Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Such as "http://127.0.0.1:41234".
    QString origin() const { return m_origin; }
    QList<Request> requests() const;

private:
    Reply answer(const Request &request);

    Handler m_handler;
    QThread m_thread;
    QString m_origin;
    mutable std::mutex m_mutex;
    QList<Request> m_requests;
};

} // namespace testing
