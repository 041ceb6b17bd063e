#pragma once

#include <QUrl>

namespace osm {

/// Whom to credit for a well-known source, going by its URL or file name; otherwise empty.
QString terrainCredit(const QString &source);

/// The full list of those whom defaultTerrainUrl() asks to credit.
QUrl defaultTerrainAttributionUrl();

} // namespace osm
