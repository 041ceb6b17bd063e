#pragma once

#include "tour/route/course.h"

namespace tour {

/// Follows the roads wherever the track plainly lies on them, and the track itself elsewhere.
Course matchTrack(const RoadGraph &graph, const osm::Polyline &track);

} // namespace tour
