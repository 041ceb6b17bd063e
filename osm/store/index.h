#pragma once

#include "osm/read/read_contents.h"
#include "osm/store/records.h"

#include <QIODevice>

namespace osm {

/// An index is a file's sheets, then this, where this begins, and a checksum.
struct Directory {
    Gist gist;
    std::vector<LocatedProblem> problems; ///< those that were found before any geometry was made
    std::vector<SheetEntry> sheets;
};

QByteArray writeIndex(Contents contents, const Job &job);

/// Nothing if the index is damaged anywhere.
std::optional<Directory> readDirectory(QIODevice &index);

} // namespace osm
