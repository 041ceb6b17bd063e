#pragma once

#include "osm/tiles/tile_id.h"
#include "tests/support/http_server.h"

#include <QBuffer>
#include <QImage>

namespace testing {

inline QString tileTemplateOf(const HttpServer &server)
{
    return server.origin() + "/{z}/{x}/{y}.png";
}

inline osm::TileId tileOf(const HttpServer::Request &request)
{
    const QByteArrayList parts = request.target.chopped(4).split('/');
    return {parts.value(1).toInt(), parts.value(2).toInt(), parts.value(3).toInt()};
}

inline QByteArray plainImage(QRgb color, int sidePx = 8, const char *format = "png")
{
    QImage image(sidePx, sidePx, QImage::Format_RGB32);
    image.fill(color);
    QBuffer file;
    image.save(&file, format, 100);
    return file.data();
}

/// Tells a tile from its neighbors and ancestors.
inline QRgb colorOfTile(osm::TileId tile)
{
    return qRgb(tile.zoom, tile.x, tile.y);
}

inline HttpServer::Reply tileReply(const HttpServer::Request &request)
{
    return {.body = plainImage(colorOfTile(tileOf(request)))};
}

} // namespace testing
