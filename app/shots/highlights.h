#pragma once

#include "app/shots/shot.h"
#include "tour/timeline/drive.h"

namespace app {

struct HighlightsRequest {
    QString caption;   ///< may be empty
    double totalS = 0; ///< the shots last about this long
    osm::LatLon center;
    TownTime time; ///< if null, the film closes toward evening
};

/// An establishing view, the best sights with the best street among them, and a closing card.
Shots cutHighlights(const tour::Drives &drives, const HighlightsRequest &request);

} // namespace app
