#pragma once

#include "osm/download/overpass_query.h"
#include "osm/net/http.h"

namespace osm {

/// Sends the query, and waits and sends it again a few times while the server is busy. Gives the
/// last reply. `firstWait` doubles with each attempt.
HttpReply askOverpass(OverpassQuery query, const QUrl &server, std::chrono::milliseconds firstWait,
                      const Job &job);

} // namespace osm
