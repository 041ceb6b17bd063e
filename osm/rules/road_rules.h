#pragma once

#include "osm/model/clip.h"
#include "osm/model/network.h"

#include <optional>

namespace osm {

WayRules wayRules(const Tags &tags);

/// Nothing for a node that stops nobody.
std::optional<PerTravel<Access>> barrierAccess(const Tags &tags);

/// One for each way of traveling that the relation binds.
std::vector<TurnRestriction> turnRestrictions(const RestrictionFeature &feature);

} // namespace osm
