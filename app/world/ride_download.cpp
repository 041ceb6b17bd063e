#include "app/world/ride_download.h"

namespace app {

osm::Corridor corridorOf(const tour::Track &track)
{
    std::vector<std::vector<osm::LatLon>> stretches;
    for (const tour::Fix &fix : track.fixes) {
        if (stretches.empty() || fix.startsFile)
            stretches.emplace_back();
        stretches.back().push_back(fix.place);
    }
    return osm::Corridor::along(stretches);
}

} // namespace app
