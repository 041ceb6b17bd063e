#pragma once

#include "osm/model/town.h"

namespace osm {

/// The places whose name or type holds every word of the query, whatever its case, accents and
/// order of words. Types answer to the user's language and to English. The best match comes first,
/// and of equal ones the nearest. No object is listed twice.
std::vector<Place> searchPlaces(const std::vector<Place> &places, const QString &query, Vec2 from,
                                int limit);

} // namespace osm
