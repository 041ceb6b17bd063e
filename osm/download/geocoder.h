#pragma once

#include "osm/base/job.h"
#include "osm/download/places.h"

#include <QUrl>

namespace osm {

/// Asks a Nominatim-compatible server, given by its root or its search address. The best match
/// comes first, and there may be none. Answers are kept on disk, and all of a user's programs
/// together ask at most once a second. It blocks, and throws Error.
std::vector<PlaceMatch> geocode(const QString &name, const QUrl &server, const Job &job = {});

/// Never a default: the user chooses it, beside a link to its policy.
QUrl publicNominatimUrl();
QUrl nominatimPolicyUrl();

} // namespace osm
