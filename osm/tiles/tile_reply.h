#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>
#include <chrono>

class QNetworkAccessManager;
class QNetworkReply;
class QUrl;

namespace osm {

/// RGBA, 8 bits of sRGB each, the top row first.
struct TileImage {
    QSize size;
    QByteArray pixels;
};

/// What came of one request.
struct TileReply {
    enum class Kind { Image, Failure, Refusal };

    Kind kind = Kind::Failure;
    TileImage image;
    QString reason; ///< unless it is an image
};

/// Starts a request that is bounded in time, in size and in where it may be redirected.
QNetworkReply *requestTile(QNetworkAccessManager &network, const QUrl &url,
                           std::chrono::milliseconds timeout);

/// Judges and decodes a finished request of requestTile().
TileReply readTileReply(QNetworkReply &reply);

} // namespace osm
