#pragma once

#include <QDeadlineTimer>
#include <QUrl>

/// The rules for all tile traffic: the ground's, the minimap's and the terrain's.
namespace osm {

/// Whether a tile template names this machine.
bool isLoopback(const QString &urlTemplate);

/// False for OpenStreetMap's own tile servers, whose usage policy allows only a person's viewing:
/// no fetching ahead, no keeping for good, and no rendering without a window.
bool allowsBulkUse(const QString &urlTemplate);

/// Which that policy forbids too.
bool isPlainHttpToOsm(const QUrl &url);

/// A server that asks for a longer pause is given up on.
constexpr std::chrono::seconds longestTilePause{60};

/// Keeps every fetcher of this program away from the URL's server for a while.
void pauseServer(const QUrl &url, std::chrono::milliseconds duration);
QDeadlineTimer pauseOf(const QUrl &url);

} // namespace osm
