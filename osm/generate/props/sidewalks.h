#pragma once

#include "osm/generate/props/ground_plan.h"

namespace osm {

/// Finds how far the sidewalk behind each curb can be raised before it meets anything else.
void raiseSidewalks(const GroundPlan &plan, std::vector<Curb> &curbs);

} // namespace osm
