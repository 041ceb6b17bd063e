#pragma once

#include "osm/tiles/tile_disk_cache.h"

#include <QSize>
#include <chrono>

class QNetworkAccessManager;
class QNetworkReply;

namespace osm {

/// RGBA, 8 bits of sRGB each, the top row first.
struct TileImage {
    QSize size;
    QByteArray pixels;
};

/// What came of one request.
struct TileReply {
    enum class Kind {
        Image,
        Absent, ///< the server has no such tile, or not yet
        Failure,
        Refusal,
    };

    Kind kind = Kind::Failure;
    TileImage image;
    QString reason;                            ///< unless it is an image
    TileFile file;                             ///< of an image
    std::optional<std::chrono::seconds> pause; ///< before the server is asked for anything again
};

TileReply decodeTile(const TileFile &file);

/// Starts a request that is bounded in time, in size and in where it may be redirected. With a
/// `kept` tile, it asks only whether that has changed.
QNetworkReply *requestTile(QNetworkAccessManager &network, const QUrl &url,
                           std::chrono::milliseconds timeout, const TileFile &kept);

/// Judges and decodes a finished request of requestTile().
TileReply readTileReply(QNetworkReply &reply, const TileFile &kept);

} // namespace osm
