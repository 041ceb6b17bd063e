#include "osm/tiles/tile_reply.h"

#include "osm/base/data_files.h"
#include "osm/net/http.h"
#include "osm/tiles/tile_policy.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace osm {
namespace {

constexpr qint64 maxTileBytes = 4 << 20;
constexpr int maxTileSidePx = 1024;
constexpr std::chrono::seconds pauseAfterRateLimit{30};
constexpr const char *abortReasonKey = "abortReason";

void abortTileRequest(QNetworkReply *reply, const QString &reason)
{
    if (reply->isFinished())
        return;
    reply->setProperty(abortReasonKey, reason);
    reply->abort();
}

TileReply tileFailure(const QString &reason)
{
    return {TileReply::Kind::Failure, {}, reason};
}

/// As the headers say, or else a week, which is what OpenStreetMap's policy asks for.
QDateTime expiryOf(const QNetworkReply &reply)
{
    constexpr int defaultLifeDays = 7;
    static const QRegularExpression maxAge(R"(\bmax-age="?(\d{1,9}))");
    const QString control = QString::fromLatin1(reply.rawHeader("Cache-Control")).toLower();
    QDateTime now = QDateTime::currentDateTimeUtc();
    if (control.contains("no-store"))
        return {};
    if (control.contains("no-cache"))
        return now;
    if (const auto match = maxAge.match(control); match.hasMatch())
        return now.addSecs(match.captured(1).toInt() - reply.rawHeader("Age").toInt());
    if (reply.hasRawHeader("Expires")) // one that is no date means "already expired"
        return std::max(now, httpDateOf(reply.rawHeader("Expires")));
    return now.addDays(defaultLifeDays);
}

} // namespace

TileReply decodeTile(const TileFile &file)
{
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer);
    if (!QByteArrayList{"png", "jpeg", "webp"}.contains(reader.format()))
        return tileFailure(
            QCoreApplication::translate("osm", "the reply is not a PNG, JPEG or WebP image"));
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxTileSidePx)
        return tileFailure(QCoreApplication::translate("osm", "the tile is larger than %1 pixels")
                               .arg(maxTileSidePx));
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        return tileFailure(reader.errorString());
    return {TileReply::Kind::Image,
            {image.size(), {reinterpret_cast<const char *>(image.bits()), image.sizeInBytes()}},
            {},
            file};
}

QNetworkReply *requestTile(QNetworkAccessManager &network, const QUrl &url,
                           std::chrono::milliseconds timeout, const TileFile &kept)
{
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, userAgent());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::UserVerifiedRedirectPolicy);
    request.setMaximumRedirectsAllowed(3);
    if (!kept.entityTag.isEmpty())
        request.setRawHeader("If-None-Match", kept.entityTag);
    if (!kept.lastModified.isEmpty())
        request.setRawHeader("If-Modified-Since", kept.lastModified);
    QNetworkReply *reply = network.get(request);

    QTimer::singleShot(timeout, reply, [reply] {
        abortTileRequest(reply, QCoreApplication::translate("osm", "no answer in time"));
    });
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > maxTileBytes)
            abortTileRequest(reply, QCoreApplication::translate("osm", "the reply is too large"));
    });
    QObject::connect(
        reply, &QNetworkReply::redirected, reply, [reply, from = url](const QUrl &to) mutable {
            if (allowsRedirect(std::exchange(from, to), to) && !isPlainHttpToOsm(to))
                emit reply->redirectAllowed();
            else
                abortTileRequest(reply,
                                 QCoreApplication::translate("osm", "an unsafe redirect to %1")
                                     .arg(to.toDisplayString()));
        });
    return reply;
}

TileReply readTileReply(QNetworkReply &reply, const TileFile &kept)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QString statusText = QString("HTTP %1").arg(status);
    if (reply.hasRawHeader("x-blocked"))
        return {TileReply::Kind::Refusal,
                {},
                "x-blocked: " + QString::fromUtf8(reply.rawHeader("x-blocked").left(200))};
    if (status == 401)
        return {
            TileReply::Kind::Refusal,
            {},
            statusText + ": "
                + QCoreApplication::translate("osm", "the API key in the URL is wrong or missing")};
    if (const auto pause = retryAfterOf(reply); pause && (status == 429 || status == 503))
        return {.reason = statusText, .pause = pause};
    if (status == 403 || status == 418 || status == 429)
        return {TileReply::Kind::Refusal,
                {},
                statusText,
                {},
                status == 429 ? std::optional(pauseAfterRateLimit) : std::nullopt};
    if (const QVariant reason = reply.property(abortReasonKey); reason.isValid())
        return tileFailure(reason.toString());
    if (status == 404 || status == 204 || status == 410 || status == 400)
        return {TileReply::Kind::Absent, {}, statusText};
    if (status >= 400)
        return tileFailure(statusText);
    if (reply.error() != QNetworkReply::NoError)
        return tileFailure(reply.errorString());
    TileFile file = status == 304 ? kept
                                  : TileFile{reply.readAll(), reply.rawHeader("ETag"),
                                             reply.rawHeader("Last-Modified")};
    file.expiry = expiryOf(reply);
    return decodeTile(file);
}

} // namespace osm
