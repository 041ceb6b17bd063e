#pragma once

#include <QUrl>

namespace osm {

/// Whether a tile template names this machine. It reads the text alone, and looks nothing up.
bool isLoopback(const QString &urlTemplate);

/// False for OpenStreetMap's own tile servers, whose usage policy allows only a person's viewing.
bool allowsHeadlessUse(const QString &urlTemplate);

/// A redirect may not leave HTTP, drop encryption, or cross between this machine and others.
bool allowsRedirect(const QUrl &from, const QUrl &to);

} // namespace osm
