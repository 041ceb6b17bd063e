#include "osm/generate/atlas/add_land.h"

#include "osm/base/parallel.h"
#include "osm/generate/ground/grading.h"
#include "osm/generate/ground/land_cover.h"
#include "osm/generate/ground/waters.h"
#include "osm/generate/props/barriers.h"
#include "osm/generate/props/lamps.h"
#include "osm/generate/props/trees.h"
#include "osm/generate/roads/bridges.h"
#include "osm/generate/roads/frontage.h"
#include "osm/generate/roads/lifts.h"
#include "osm/generate/roads/markings.h"
#include "osm/generate/roads/streets.h"
#include "osm/generate/roads/way_heights.h"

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
    const FreeGround ground(town);
    town.trees = plantTrees(clip, ground);
    town.barriers = findBarriers(clip, ground);
    town.lamps = placeLamps(clip, ground);
}

} // namespace osm
