#pragma once

#include "osm/model/network.h"
#include "tour/track/fix.h"
#include <QString>

namespace tour {

/// Whether a route planner worked the times out: they keep no beat, not even whole seconds, and yet
/// give one step after another about the same speed.
bool hasPlannedTimes(const Fixes &fixes);

/// By the words for a sport, or else by the speed of the faster steps. Nothing without either.
std::optional<osm::Travel> travelOf(const QString &sport, const Fixes &fixes);

} // namespace tour
