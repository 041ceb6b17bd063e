#pragma once

#include "tour/route/course.h"
#include "tour/route/local_track.h"

namespace tour {

/// Follows the roads wherever the track plainly lies on them, and the track itself elsewhere.
Course matchTrack(const RoadGraph &graph, const LocalTrack &track, Stretch inside);

} // namespace tour
