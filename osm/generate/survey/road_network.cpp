#include "osm/generate/survey/road_network.h"

#include "osm/generate/roads/way.h"
#include "osm/rules/road_rules.h"

namespace osm {

Network networkOf(const Clip &clip)
{
    Network network;
    for (const LineFeature &line : clip.lines) {
        const std::optional<WayProfile> profile = wayProfile(line.tags);
        if (const Way way{profile.value_or(WayProfile()), &line, wayPointsOf(line)};
            profile && way.isHighway()) {
            network.roads.push_back(roadOf(way));
            network.ways[line.id] = wayRules(line.tags);
        }
    }
    for (const PointFeature &point : clip.points) {
        if (const auto access = barrierAccess(point.tags))
            network.barriers[point.id.number] = *access;
    }
    for (const RestrictionFeature &feature : clip.restrictions)
        std::ranges::move(turnRestrictions(feature), std::back_inserter(network.restrictions));
    return network;
}

} // namespace osm
