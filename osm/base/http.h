#pragma once

#include "osm/base/job.h"

#include <QUrl>
#include <chrono>
#include <memory>

class QNetworkAccessManager;

namespace osm {

struct HttpRequest {
    QUrl url;
    QByteArray form; ///< URL-encoded; a request with a form is a POST
    std::chrono::milliseconds longestSilence = std::chrono::seconds(30);
    qint64 maxBytes = 16'000'000;
    qint64 typicalBytes = 100'000; ///< paces the progress when the server names no length
};

struct HttpReply {
    int status = 0;
    QByteArray body;
};

/// Blocking requests, for one thread. It keeps its connections open between them.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Gives any whole reply, whatever its status. Throws Error if there is none.
    HttpReply send(const HttpRequest &request, const Job &job = {});

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace osm
