#pragma once

#include "osm/geometry/projection.h"

#include <QUrl>
#include <compare>

namespace osm {

/// A Web Mercator tile: x counts east and y south.
struct TileId {
    int zoom = 0;
    int x = 0;
    int y = 0;

    TileId parent() const { return {zoom - 1, x / 2, y / 2}; }
    TileId child(int quarter) const { return {zoom + 1, 2 * x + quarter % 2, 2 * y + quarter / 2}; }
    friend auto operator<=>(const TileId &, const TileId &) = default;
};

/// Where a place lies among the tiles of a zoom level; the whole parts are its tile's x and y.
Vec2 toTileGrid(LatLon place, int zoom);
LatLon fromTileGrid(Vec2 position, int zoom);

/// Whether the text is an http or https URL that gives each tile an address of its own.
bool isTileTemplate(const QString &text);
/// Such as "{apikey}"; empty if there is none.
QString unknownPlaceholderIn(const QString &text);

/// It knows the placeholders of Leaflet, QGIS and JOSM.
QUrl tileUrl(const QString &urlTemplate, TileId tile);

} // namespace osm
