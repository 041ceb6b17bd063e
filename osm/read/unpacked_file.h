#pragma once

#include "osm/base/job.h"

#include <QIODevice>
#include <memory>

namespace osm::reading {

/// A file's content, open for reading and unpacked if it is gzip or bzip2. Reading reports
/// progress, and throws Error or Canceled.
std::unique_ptr<QIODevice> openUnpacked(const QString &path, const Job &job = {});

} // namespace osm::reading
