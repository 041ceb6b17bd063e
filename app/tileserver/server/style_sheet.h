#pragma once

#include <QStringList>

namespace app {

/// The installed files of the fonts that the styles name, and of those that these letters need.
QStringList styleFontFiles(const QString &letters);

/// A Mapnik style of resources/styles, with the palette's color for each `${name}`, and without the
/// fonts that are not among `faceNames`. Throws osm::Error.
QString readStyleSheet(const QString &name, const QStringList &faceNames);

} // namespace app
