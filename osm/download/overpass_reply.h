#pragma once

#include "osm/download/overpass_query.h"
#include "osm/net/http.h"
#include <QIODevice>

namespace osm {

/// A reply's OSM XML, with `box` as its bounds; empty if there is nothing in it. Throws Error
/// unless the reply is a whole and successful one.
QByteArray townXmlOf(const HttpReply &reply, const DegreeBox &box, const Job &job);

/// Files that townXmlOf() gave, as one that has each object once. Throws Error.
void joinTownXml(const QStringList &paths, const DegreeBox &box, QIODevice &joined, const Job &job);

Error noMapDataThere();

} // namespace osm
