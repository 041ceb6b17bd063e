#pragma once

#include "osm/model/correction.h"
#include <QJsonArray>

namespace app {

namespace limits {
constexpr std::size_t corrections = 1000;
}

/// Throws osm::Error, which names the first fault.
osm::Corrections readCorrections(const QJsonArray &saved);
QJsonArray saveCorrections(const osm::Corrections &corrections);

} // namespace app
