#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/model/correction.h"

namespace osm::buildings {

/// With the corrections' tags.
Clip retagged(Clip clip, const Corrections &corrections);
/// Retagged, and without what they hide. A hidden building takes its parts along.
Clip corrected(Clip clip, const Corrections &corrections);

/// The first of its tags that a building cannot use, such as "height=tall"; empty if there is none.
QString unusableTag(const Correction &correction);

/// Says of each value whether it is guessed, mapped or corrected.
void noteBases(Draft &draft, const Corrections &corrections);

} // namespace osm::buildings
