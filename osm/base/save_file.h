#pragma once

#include "osm/base/error.h"

#include <QStringList>

namespace osm {

/// Replaces a file atomically. If it throws Error, on a full disk for one, the file is as it was.
void saveFile(const QString &path, QByteArrayView bytes);

/// Throws the Error that saveFile() would for a bad path, so that long work need not come first.
void checkSavable(const QString &path);

/// Whether the path is one of these files, under any name or link.
bool isAmongFiles(const QString &path, const QStringList &files);

Error cannotWrite(const QString &path, const QString &cause);

} // namespace osm
