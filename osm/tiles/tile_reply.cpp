#include "osm/tiles/tile_reply.h"

#include "osm/base/data_files.h"
#include "osm/tiles/tile_policy.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QNetworkReply>
#include <QTimer>

namespace osm {
namespace {

constexpr qint64 maxTileBytes = 4 << 20;
constexpr int maxTileSidePx = 1024;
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

TileReply decodeTile(QByteArray bytes)
{
    QBuffer buffer(&bytes);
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
            {image.size(), {reinterpret_cast<const char *>(image.bits()), image.sizeInBytes()}}};
}

} // namespace

QNetworkReply *requestTile(QNetworkAccessManager &network, const QUrl &url,
                           std::chrono::milliseconds timeout)
{
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, userAgent());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::UserVerifiedRedirectPolicy);
    request.setMaximumRedirectsAllowed(3);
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
            if (allowsRedirect(std::exchange(from, to), to))
                emit reply->redirectAllowed();
            else
                abortTileRequest(reply,
                                 QCoreApplication::translate("osm", "an unsafe redirect to %1")
                                     .arg(to.toDisplayString()));
        });
    return reply;
}

TileReply readTileReply(QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QString statusText = QString("HTTP %1").arg(status);
    if (reply.hasRawHeader("x-blocked"))
        return {TileReply::Kind::Refusal,
                {},
                "x-blocked: " + QString::fromUtf8(reply.rawHeader("x-blocked").left(200))};
    if (status == 403 || status == 418 || status == 429)
        return {TileReply::Kind::Refusal, {}, statusText};
    if (const QVariant reason = reply.property(abortReasonKey); reason.isValid())
        return tileFailure(reason.toString());
    if (status >= 400)
        return tileFailure(statusText);
    if (reply.error() != QNetworkReply::NoError)
        return tileFailure(reply.errorString());
    return decodeTile(reply.readAll());
}

} // namespace osm
