#pragma once

#include <QStringList>

namespace app {

/// In the order in which files that arrive together are opened.
enum class FileKind { Tour, Town, Terrain, Track, Photos, Logo, Music };

/// Anything unknown is taken for a town, whose reader then names the cause.
FileKind fileKindOf(const QString &path);

/// Such as "*.tif".
QStringList rasterPatterns();
QStringList logoPatterns();
QStringList musicPatterns();

} // namespace app
