#pragma once

#include "osm/geometry/projection.h"

#include <optional>
#include <vector>

namespace tour {

/// One point of a recorded ride or a planned route.
struct Fix {
    osm::LatLon place;           ///< 0,0 where the receiver had none
    std::optional<double> timeS; ///< since 1970, in UTC
    std::optional<double> elevationM;
    std::optional<double> heartRateBpm;
    std::optional<double> cadenceRpm;
    std::optional<double> powerW;
    std::optional<double> temperatureC;
    bool startsSegment = false; ///< as the file says
    bool followsGap = false;    ///< nothing is known of the way from the fix before
    bool startsFile = false;    ///< of several, such as the days of a trip
};

using Fixes = std::vector<Fix>;

} // namespace tour
