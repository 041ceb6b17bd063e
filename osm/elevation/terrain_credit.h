#pragma once

#include <QString>

namespace osm {

/// Whom to credit for a well-known source, going by its URL or file name; otherwise empty.
QString terrainCredit(const QString &source);

} // namespace osm
