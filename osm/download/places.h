#pragma once

#include "osm/geometry/projection.h"

#include <QString>
#include <optional>
#include <vector>

namespace osm {

/// Somewhere to download. Its texts are plain, and may come from a server.
struct PlaceMatch {
    QString name;
    QString description;
    LatLon center;
    double radiusM = 750;

    /// The name, with its street if it is a house number.
    QString title() const;
};

/// The towns of `resources/presets.json`, in its order.
std::vector<PlaceMatch> presets();

/// A preset's name, LAT,LON, a geo: URI or an openstreetmap.org link; nothing for any other name.
/// Throws Error for coordinates out of range and for a link that has none.
std::optional<PlaceMatch> parsePlace(const QString &text);

bool isOnEarth(LatLon place);

/// Only the name's letters and digits, without case or accents, in words joined by '-'.
QString foldedName(const QString &name);

} // namespace osm
