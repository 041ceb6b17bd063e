#pragma once

#include "osm/read/elements.h"

namespace osm::reading {

/// Tells the format by the file's content, never by its name.
Source openSource(const QString &givenPath, const Job &job);

} // namespace osm::reading
