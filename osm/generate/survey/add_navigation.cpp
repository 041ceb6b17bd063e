#include "osm/generate/survey/add_navigation.h"

#include "osm/generate/survey/driving_side.h"
#include "osm/generate/survey/gazetteer.h"
#include "osm/rules/road_rules.h"

namespace osm {

void addNavigation(const Clip &clip, Town &town)
{
    Navigation &navigation = town.navigation;
    for (const Road &road : town.roads)
        navigation.ways[road.id] = {};
    for (const LineFeature &line : clip.lines) {
        if (const auto way = navigation.ways.find(line.id); way != navigation.ways.end())
            way->second = wayRules(line.tags);
    }
    for (const PointFeature &point : clip.points) {
        if (const auto access = barrierAccess(point.tags))
            navigation.barriers[point.id.number] = *access;
    }
    for (const RestrictionFeature &feature : clip.restrictions)
        std::ranges::move(turnRestrictions(feature), std::back_inserter(navigation.restrictions));
    navigation.drivingSide = inferDrivingSide(clip);
    navigation.places = listPlaces(clip, town);
    navigation.landmarks = rankLandmarks(clip, town);
}

} // namespace osm
