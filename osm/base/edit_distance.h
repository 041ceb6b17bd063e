#pragma once

#include <QStringView>

namespace osm {

/// How many letters must be added, dropped or replaced to make one text the other.
int editDistance(QStringView a, QStringView b);

} // namespace osm
