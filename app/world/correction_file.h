#pragma once

#include "osm/model/correction.h"
#include <QJsonArray>

namespace app {

namespace limits {
constexpr std::size_t corrections = 1000;
}

/// Both throw osm::Error.
void checkUsable(const osm::Correction &correction);
void checkCorrectionCount(std::size_t count);

/// Throws osm::Error, which names the first fault.
osm::Corrections readCorrections(const QJsonArray &saved);
QJsonArray saveCorrections(const osm::Corrections &corrections);

} // namespace app
