#pragma once

#include "osm/model/town.h"

namespace osm {

/// The places whose name holds every word of the query, whatever its case, accents and order of
/// words. The best match comes first.
std::vector<Place> searchPlaces(const std::vector<Place> &places, const QString &query, int limit);

} // namespace osm
