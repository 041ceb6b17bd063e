#pragma once

#include <QHttpServer>

namespace app {

/// An HTTP server for this machine alone. It takes only small requests, and none that name another
/// host, as those of a web page that has bent its own name to 127.0.0.1 do.
class LoopbackServer {
public:
    using Handler = std::function<void(const QHttpServerRequest &, QHttpServerResponder &)>;

    explicit LoopbackServer(Handler handler);

    /// Port 0 takes any free one. Gives the origin, such as "http://127.0.0.1:8080"; throws
    /// osm::Error.
    QString listen(quint16 port);

private:
    QHttpServer m_server;
};

void refuseRequest(QHttpServerResponder &responder, QHttpServerResponder::StatusCode status,
                   const QString &reason);

} // namespace app
