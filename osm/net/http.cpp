#include "osm/net/http.h"

#include "osm/base/data_files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkReply>
#include <QTimer>

namespace osm {
namespace {

QNetworkReply *startRequest(QNetworkAccessManager &network, const HttpRequest &request)
{
    const QUrl &url = request.url;
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error(QCoreApplication::translate("osm", "\"%1\" is not an http or https address.")
                        .arg(url.toDisplayString(QUrl::RemoveQuery)));
    QNetworkRequest message(url);
    message.setHeader(QNetworkRequest::UserAgentHeader, userAgent());
    message.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    message.setDecompressedSafetyCheckThreshold(request.maxBytes);
    if (request.form.isEmpty())
        return network.get(message);
    message.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-www-form-urlencoded");
    return network.post(message, request.form);
}

double fractionReceived(const QNetworkReply &reply, qint64 bytes, qint64 typicalBytes)
{
    const qint64 length = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
    const bool isLengthKnown = length > 0 && !reply.hasRawHeader("Content-Encoding");
    return double(bytes) / double(isLengthKnown ? std::max(length, bytes) : bytes + typicalBytes);
}

/// Runs between turns of the event loop, since an exception must not pass through one.
QByteArray receiveBody(QNetworkReply &reply, const HttpRequest &request, const Job &job)
{
    QEventLoop loop;
    QTimer cancelCheck;
    QObject::connect(&cancelCheck, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    cancelCheck.start(50);

    QByteArray body;
    QElapsedTimer silence;
    silence.start();
    while (!reply.isFinished()) {
        loop.exec();
        if (reply.bytesAvailable() > 0) {
            body += reply.readAll();
            silence.restart();
        }
        if (body.size() > request.maxBytes)
            throw Error(QCoreApplication::translate("osm", "%1 sent more than the limit of %2 MB.")
                            .arg(request.url.host(), QString::number(request.maxBytes / 1e6)));
        if (!reply.isFinished() && silence.durationElapsed() > request.longestSilence)
            throw Error(QCoreApplication::translate("osm", "%1 did not answer in time.")
                            .arg(request.url.host()));
        job.report(fractionReceived(reply, body.size(), request.typicalBytes));
    }
    return body;
}

} // namespace

bool namesThisMachine(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

bool allowsRedirect(const QUrl &from, const QUrl &to)
{
    const bool isSafe =
        to.scheme() == "https" || (to.scheme() == "http" && from.scheme() == "http");
    return isSafe && namesThisMachine(from) == namesThisMachine(to);
}

QDateTime httpDateOf(const QByteArray &text)
{
    return QDateTime::fromString(QString::fromLatin1(text).replace("GMT", "+0000"),
                                 Qt::RFC2822Date);
}

std::optional<std::chrono::seconds> retryAfterOf(const QNetworkReply &reply)
{
    constexpr qint64 longestS = 86'400;
    const QByteArray text = reply.rawHeader("Retry-After");
    bool isNumber = false;
    qint64 seconds = text.toLongLong(&isNumber);
    if (const QDateTime date = httpDateOf(text); date.isValid())
        seconds = QDateTime::currentDateTimeUtc().secsTo(date) + 1;
    else if (!isNumber)
        return std::nullopt;
    return std::chrono::seconds(std::clamp<qint64>(seconds, 0, longestS));
}

HttpClient::HttpClient() : m_network(std::make_unique<QNetworkAccessManager>()) {}

HttpClient::~HttpClient() = default;

HttpReply HttpClient::send(HttpRequest request, const Job &job)
{
    constexpr int mostRedirects = 5;
    constexpr int seeOther = 303;
    for (int redirects = 0;; ++redirects) {
        job.throwIfCanceled();
        const std::unique_ptr<QNetworkReply> reply(startRequest(*m_network, request));
        QByteArray body = receiveBody(*reply, request, job);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status < 400 && reply->error() != QNetworkReply::NoError) {
            const QString message =
                status == 0 ? QCoreApplication::translate("osm", "Cannot reach %1: %2")
                            : QCoreApplication::translate(
                                  "osm", "The reply from %1 was cut off before its end: %2");
            throw Error(message.arg(request.url.host(), reply->errorString()));
        }
        const QUrl target = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
        if (target.isEmpty())
            return {status, std::move(body), request.url, retryAfterOf(*reply)};
        const QUrl next = request.url.resolved(target);
        if (redirects == mostRedirects || !allowsRedirect(request.url, next))
            throw Error(QCoreApplication::translate(
                            "osm", "%1 redirects to %2, which is unsafe or never ends.")
                            .arg(request.url.host(), next.toDisplayString(QUrl::RemoveQuery)));
        request.url = next;
        if (status == seeOther)
            request.form.clear();
    }
}

} // namespace osm
