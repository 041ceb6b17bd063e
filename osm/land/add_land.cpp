#include "osm/land/add_land.h"

#include "osm/land/way.h"

namespace osm {

void addGround(const Clip &clip, Town &town)
{
    Ways ways = collectWays(clip, town.radiusM);
    for (Way &way : ways) {
        for (WayPoint &point : way.points)
            point.heightM = town.terrain.heightAt(point.at);
    }
    town.roads = roadsOf(ways, town.radiusM);
}

void addFurniture(const Clip &, Town &) {}

} // namespace osm
