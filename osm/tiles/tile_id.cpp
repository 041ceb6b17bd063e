#include "osm/tiles/tile_id.h"

namespace osm {

Vec2 toTileGrid(LatLon place, int zoom)
{
    constexpr double mercatorLimitDeg = 85.05112877;
    const double lat = radians(std::clamp(place.lat, -mercatorLimitDeg, mercatorLimitDeg));
    return Vec2{wrapDeg(place.lon + 180) / 360,
                (1 - std::asinh(std::tan(lat)) / std::numbers::pi) / 2}
           * std::exp2(zoom);
}

LatLon fromTileGrid(Vec2 position, int zoom)
{
    const Vec2 unit = position / std::exp2(zoom);
    return {degrees(std::atan(std::sinh(std::numbers::pi * (1 - 2 * unit.y)))), unit.x * 360 - 180};
}

bool isTileTemplate(const QString &text)
{
    const QUrl url = tileUrl(text, {});
    return text.contains("{z}") && text.contains("{x}") && text.contains("{y}") && url.isValid()
           && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
}

QUrl tileUrl(QString urlTemplate, TileId tile)
{
    return {urlTemplate.replace("{z}", QString::number(tile.zoom))
                .replace("{x}", QString::number(tile.x))
                .replace("{y}", QString::number(tile.y))};
}

} // namespace osm
