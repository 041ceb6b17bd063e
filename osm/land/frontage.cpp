#include "osm/land/frontage.h"

#include "osm/land/area_rules.h"
#include "osm/land/region.h"

namespace osm {
namespace {

constexpr double frontageReachM = 7; ///< from the street's edge

/// From the centerline to the nearest house on either side, all along the street, ascending.
std::vector<double> houseDistancesM(const Way &way, const Region &houses)
{
    const double maxM = way.widthM / 2 + frontageReachM + 1;
    std::vector<double> distancesM;
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        const Vec2 middle = mix(way.points[i - 1].at, way.points[i].at, 0.5);
        const Vec2 left = leftOf(normalized(way.points[i].at - way.points[i - 1].at));
        if (!houses.contains(middle))
            distancesM.push_back(std::min(houses.freeDistanceM(middle, left, maxM),
                                          houses.freeDistanceM(middle, -left, maxM)));
    }
    std::ranges::sort(distancesM);
    return distancesM;
}

void fitToHouses(Way &way, const Region &houses)
{
    constexpr double narrowestLaneM = 2.6;
    constexpr double narrowestSidewalkM = 0.9;
    const std::vector<double> distancesM = houseDistancesM(way, houses);
    if (distancesM.empty())
        return;
    const double freeM = distancesM[distancesM.size() / 4];
    if (way.mayInferSidewalks && freeM < way.widthM / 2 + frontageReachM)
        way.sidewalksM.fill(WayProfile::usualSidewalkM);
    const double fittingM = 2 * (freeM - (way.hasSidewalk() ? narrowestSidewalkM : 0.2));
    const double leastM = std::max(narrowestLaneM, way.widthM / 2);
    way.widthM = std::min(way.widthM, std::max(fittingM, leastM));
    way.hasLaneLines &= way.widthM / way.lanes >= narrowestLaneM - 0.2;
}

/// Sidewalks go on across the bridges, squares and junctions between two rows of houses.
void carrySidewalksOn(Ways &ways, const WayGraph &graph)
{
    constexpr double longestGapM = 160;
    constexpr int longestChain = 3;
    for (int round = 0; round < longestChain; ++round) {
        std::vector<Way *> heirs;
        for (Way &way : ways) {
            const auto leadsToSidewalk = [&](bool isAtStart) {
                const Arm *next = graph.continuation(way, isAtStart);
                return next && next->way->hasSidewalk();
            };
            if (way.mayInferSidewalks && !way.hasSidewalk()
                && length(way.source->points) < longestGapM
                && (leadsToSidewalk(true) || leadsToSidewalk(false)))
                heirs.push_back(&way);
        }
        for (Way *way : heirs)
            way->sidewalksM.fill(WayProfile::usualSidewalkM);
    }
}

} // namespace

std::vector<const Polygon *> groundFootprints(const Clip &clip, const Box &bounds)
{
    std::vector<const Polygon *> footprints;
    for (const AreaFeature &area : clip.areas) {
        const Tags &tags = area.tags;
        if (!tags.isSet("building") || !boundsOf(area.polygons).intersects(bounds)
            || tags.isAnyOf("building", {"roof", "bridge"}) || tags.has("min_height")
            || tags.has("building:min_level") || isUnderground(tags))
            continue;
        for (const Polygon &polygon : area.polygons)
            footprints.push_back(&polygon);
    }
    return footprints;
}

void fitStreetsToHouses(Ways &ways, const WayGraph &graph,
                        const std::vector<const Polygon *> &houses, const Box &bounds)
{
    const Region region(houses, bounds);
    for (Way &way : ways) {
        if (way.kind == WayKind::Street && !way.isTunnel)
            fitToHouses(way, region);
    }
    carrySidewalksOn(ways, graph);
}

} // namespace osm
