#pragma once

#include "osm/base/job.h"

#include <QDateTime>
#include <QUrl>
#include <chrono>
#include <memory>
#include <optional>

class QNetworkAccessManager;
class QNetworkReply;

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
    QUrl url; ///< after redirects
    std::optional<std::chrono::seconds> retryAfter;
};

/// It reads the text alone, and looks nothing up.
bool namesThisMachine(const QUrl &url);

/// A redirect may not leave HTTP, drop encryption, or cross between this machine and others.
bool allowsRedirect(const QUrl &from, const QUrl &to);

/// Invalid for text that is no HTTP date.
QDateTime httpDateOf(const QByteArray &text);

/// How long the server asks to be left alone.
std::optional<std::chrono::seconds> retryAfterOf(const QNetworkReply &reply);

/// Blocking requests, for one thread. It keeps its connections open between them.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Gives any whole reply, whatever its status. Throws Error if there is none. A POST stays
    /// one when it is redirected.
    HttpReply send(HttpRequest request, const Job &job = {});

private:
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace osm
