#include "osm/generate/atlas/generate_cell.h"

#include "osm/generate/atlas/furnish.h"
#include "osm/generate/buildings/add_buildings.h"
#include "osm/generate/buildings/corrections.h"
#include "osm/generate/ground/courses.h"
#include "osm/generate/ground/grading.h"
#include "osm/generate/ground/land_cover.h"
#include "osm/generate/ground/water_bodies.h"
#include "osm/generate/ground/waters.h"
#include "osm/generate/roads/bridge_reach.h"
#include "osm/generate/roads/bridges.h"
#include "osm/generate/roads/frontage.h"
#include "osm/generate/roads/lifts.h"
#include "osm/generate/roads/markings.h"
#include "osm/generate/roads/sinks.h"
#include "osm/generate/roads/streets.h"
#include "osm/generate/roads/tram_curves.h"
#include "osm/generate/roads/trenches.h"
#include "osm/generate/roads/way_heights.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"

namespace osm {

namespace {

/// Beyond the square, for what is drawn in it or keeps trees and lamps away from it.
constexpr double drawnMarginM = 30;

/// Smoothing carries a road's height along it.
double wayMarginM(const Terrain &terrain)
{
    return terrain.isFlat() ? 70 : 170;
}

Clip clipFor(const Cell &cell, const std::vector<Box> &wayReach, const ClipSupply &supply)
{
    const Box &square = cell.square;
    const double courseMarginM =
        waterMarginM + (cell.terrain.isFlat() ? drawnMarginM : centerlineReachM + upstreamReachM);
    Box houseReach = square.grown(drawnMarginM + frontageMarginM);
    Clip houses = supply({{houseReach}, Theme::Built});
    if (const Box needed = buildingReach(houses, square);
        !houseReach.contains(needed.min) || !houseReach.contains(needed.max)) {
        houseReach.join(needed);
        houses = supply({{houseReach}, Theme::Built});
    }
    std::vector<Clip> clips;
    clips.push_back(std::move(houses));
    clips.push_back(
        supply({{square.grown(waterMarginM + drawnMarginM)}, Theme::Land | Theme::Points}));
    clips.push_back(supply({wayReach, Theme::Lines, std::not_fn(isWaterway)}));
    clips.push_back(supply({{square.grown(courseMarginM)}, Theme::Lines, isWaterway}));
    return merged(std::move(clips));
}

/// As it is mapped, wherever there is a bridge or a tunnel.
Region waterUnderBridges(const Ways &ways, const ClipSupply &supply)
{
    Box bounds;
    for (const Way &way : ways)
        bounds.join(way.isBridge || way.isBored ? way.bounds().grown(drawnMarginM) : Box());
    if (bounds.isEmpty())
        return {Polygons(), Box::around({}, 1)};
    Polygons water;
    for (AreaFeature &feature : supply({{bounds}, Theme::Land, isWater}).areas)
        std::ranges::move(feature.polygons, std::back_inserter(water));
    for (const LineFeature &line : supply({{bounds}, Theme::Lines, isWaterway}).lines) {
        if (const std::optional<double> widthM = waterwayWidthM(line.tags))
            std::ranges::move(shapes::stroke(line.points, *widthM), std::back_inserter(water));
    }
    return {water, bounds};
}

/// Gives the holes that they make in the ground.
Polygons addWays(const Clip &clip, Ways &ways, const WayGraph &graph, const Region &water,
                 Side side, Cell &cell)
{
    if (!cell.terrain.isFlat()) {
        planHeights(ways, graph, cell.terrain);
        cell.terrain = gradeTerrain(cell, ways);
        seatWays(ways, graph, cell.terrain);
    }
    liftBridges(ways, graph, water, cell.terrain.isFlat());
    sinkWays(ways, graph, water, cell.terrain);
    for (const Way &way : ways) {
        if (way.isHighway() && way.bounds().intersects(cell.square.grown(2 * drawnMarginM)))
            cell.roads.push_back(roadOf(way));
    }
    const std::vector<Run> runs = runsOf(ways, graph, cell.square.grown(drawnMarginM));
    addStreets(runs, graph, cell);
    addBridges(runs, graph, water, cell);
    addMarkings(clip, runs, graph, side, cell.facets);
    return addTrenches(runs, graph, cell);
}

} // namespace

Cell generateCell(const Box &square, const ClipSupply &supply, CellSetting setting)
{
    Cell cell{.square = square,
              .terrain = std::move(setting.terrain),
              .density = std::move(setting.density)};
    std::vector<Box> wayReach = bridgeReach(square, cell.terrain.isFlat(), supply);
    wayReach.push_back(square.grown(wayMarginM(cell.terrain)));
    const Clip mapped = clipFor(cell, wayReach, supply);
    const Corrections &corrections = setting.corrections;
    const Clip changed = corrections.empty() ? Clip() : buildings::corrected(mapped, corrections);
    const Clip &clip = corrections.empty() ? mapped : changed;

    const std::vector<const Polygon *> houses = groundFootprints(clip);
    Ways ways = collectWays(clip, wayReach, setting.side);
    findPassages(ways, houses);
    const WayGraph graph(ways);
    smoothTramTracks(ways, graph);
    fitStreetsToHouses(ways, graph, houses, square.grown(drawnMarginM));
    Polygons gaps = addWaters(clip, ways, houses, cell);
    if (Polygons holes =
            addWays(clip, ways, graph, waterUnderBridges(ways, supply), setting.side, cell);
        !holes.empty()) {
        std::ranges::move(gaps, std::back_inserter(holes));
        gaps = shapes::unite(holes);
    }
    cell.land = findLandCover(clip, gaps, square.grown(drawnMarginM));
    addBuildings(mapped, setting.style, cell, corrections);

    const std::vector<Halt> halts = findHalts(clip, graph, setting.side, cell.facets);
    furnishAndTrim({clip, houses, halts, setting.style, setting.side}, cell);
    return cell;
}

} // namespace osm
