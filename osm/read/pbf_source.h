#pragma once

#include "osm/read/elements.h"

namespace osm::reading {

void readPbf(const QString &path, const Sink &sink, const Job &job);

} // namespace osm::reading
