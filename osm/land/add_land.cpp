#include "osm/land/add_land.h"

#include "osm/base/parallel.h"
#include "osm/land/barriers.h"
#include "osm/land/bridges.h"
#include "osm/land/frontage.h"
#include "osm/land/grading.h"
#include "osm/land/lamps.h"
#include "osm/land/land_cover.h"
#include "osm/land/lifts.h"
#include "osm/land/markings.h"
#include "osm/land/streets.h"
#include "osm/land/trees.h"
#include "osm/land/waters.h"
#include "osm/land/way_heights.h"

namespace osm {
namespace {

/// Ways are followed past the crop, so that their edges reach the rim.
constexpr double wayMarginM = 20;

void addWays(const Clip &clip, Ways &ways, const WayGraph &graph, const Region &water, Town &town)
{
    if (!town.terrain.isFlat()) {
        planHeights(ways, graph, town.terrain);
        town.terrain = gradeTerrain(town, ways);
        seatWays(ways, graph, town.terrain);
    }
    liftBridges(ways, graph, water, town.terrain.isFlat());
    town.roads = roadsOf(ways, town.radiusM);
    const std::vector<Run> runs = runsOf(ways, graph);
    addStreets(runs, graph, town);
    addBridges(runs, graph, water, town);
    addMarkings(clip, runs, graph, town.facets);
}

} // namespace

void addGround(const Clip &clip, Town &town)
{
    const Box bounds = Box::around({}, town.radiusM + 3 * wayMarginM);
    const std::vector<const Polygon *> houses = groundFootprints(clip, bounds);
    Ways ways = collectWays(clip, town.radiusM + wayMarginM);
    const WayGraph graph(ways);
    fitStreetsToHouses(ways, graph, houses, bounds);
    const Polygons wet = addWaters(clip, ways, houses, town);
    const Region water(wet, bounds);
    sideBySide([&] { addWays(clip, ways, graph, water, town); },
               [&] { town.land = findLandCover(clip, wet, town.radiusM); });
}

void addFurniture(const Clip &clip, Town &town)
{
    const Site site(town);
    town.trees = plantTrees(clip, site);
    town.barriers = findBarriers(clip, site);
    town.lamps = placeLamps(clip, site);
}

} // namespace osm
