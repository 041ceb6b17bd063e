#pragma once

#include "osm/download/overpass_query.h"
#include "osm/net/http.h"

namespace osm {

/// A reply's OSM XML, with `box` as its bounds. Throws Error unless the reply is a whole and
/// successful one with something in it.
QByteArray townXmlOf(const HttpReply &reply, const DegreeBox &box, const Job &job);

} // namespace osm
