#pragma once

#include <QMap>
#include <QRgb>
#include <QString>

namespace osm {

/// The sRGB colors of `resources/palette.json`, shared by the 3D scene and the `natural` tiles.
const QMap<QString, QRgb> &palette();

/// Throws Error if the palette has no such color.
QRgb paletteColor(const QString &name);

} // namespace osm
