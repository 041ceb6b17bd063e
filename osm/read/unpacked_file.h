#pragma once

#include "osm/base/job.h"

#include <QIODevice>
#include <memory>

namespace osm::reading {

enum class Packing { None, Gzip, Bzip2 };

/// A file's content, open for reading. Reading reports progress, and throws Error or Canceled.
std::unique_ptr<QIODevice> openUnpacked(const QString &path, Packing packing, const Job &job = {});

} // namespace osm::reading
