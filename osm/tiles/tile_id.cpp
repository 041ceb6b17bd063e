#include "osm/tiles/tile_id.h"

#include <QRegularExpression>

namespace osm {
namespace {

QString quadkeyOf(TileId tile)
{
    QString key;
    for (; tile.zoom > 0; tile = tile.parent())
        key.prepend(QString::number(tile.x % 2 + 2 * (tile.y % 2)));
    return key;
}

QString withTileFilledIn(QString text, TileId tile)
{
    static const QRegularExpression serverChoice(R"(\{switch:([^,}]*)[^}]*\})");
    // OpenStreetMap asks for its plain name, and one name serves as well as three elsewhere.
    static const QRegularExpression osmSubdomain(R"(//\{s\}\.(?=tile\.(openstreetmap|osm)\.org/))");
    const QString zoom = QString::number(tile.zoom);
    return text.replace("%7B", "{", Qt::CaseInsensitive)
        .replace("%7D", "}", Qt::CaseInsensitive)
        .replace(osmSubdomain, "//")
        .replace(serverChoice, "\\1")
        .replace("{s}", "a")
        .replace("{r}", "")
        .replace("{z}", zoom)
        .replace("{zoom}", zoom)
        .replace("{x}", QString::number(tile.x))
        .replace("{y}", QString::number(tile.y))
        .replace("{-y}", QString::number((1 << tile.zoom) - 1 - tile.y))
        .replace("{q}", quadkeyOf(tile));
}

} // namespace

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
    const QUrl url = tileUrl(text, {2, 0, 0});
    const bool tellsTilesApart = url != tileUrl(text, {2, 1, 0}) && url != tileUrl(text, {2, 0, 1})
                                 && tileUrl(text, {2, 0, 3}) != tileUrl(text, {3, 0, 7})
                                 && url != tileUrl(text, {3, 0, 0});
    return tellsTilesApart && unknownPlaceholderIn(text).isEmpty() && url.isValid()
           && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
}

QString unknownPlaceholderIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(\{[\w:+,-]*\})");
    return placeholder.match(withTileFilledIn(text, {})).captured();
}

QUrl tileUrl(const QString &urlTemplate, TileId tile)
{
    return {withTileFilledIn(urlTemplate, tile)};
}

} // namespace osm
