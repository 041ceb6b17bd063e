#pragma once

#include "osm/read/elements.h"

/// How GIS files keep OSM's ids and tags.
namespace osm::reading {

/// "BUILDING_MIN_LEVEL" is "building:min_level".
std::string keyOfColumn(const std::string &column);

/// A feature's filled columns as tags: the names GDAL launders are restored, and `other_tags`,
/// `all_tags` and `tags` are unfolded, from hstore or JSON.
Tags tagsFromColumns(const Tags &columns);

/// The id that the columns state, if any. A bare `osm_id` is taken to be of `likelyType`.
std::optional<OsmId> idFromColumns(const Tags &columns, OsmId::Type likelyType);

} // namespace osm::reading
