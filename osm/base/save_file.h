#pragma once

#include <QString>

namespace osm {

/// Replaces a file atomically. If it throws Error, on a full disk for one, the file is as it was.
void saveFile(const QString &path, QByteArrayView bytes);

/// Throws the Error that saveFile() would for a bad path, so that long work need not come first.
void checkSavable(const QString &path);

} // namespace osm
