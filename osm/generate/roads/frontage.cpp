#include "osm/generate/roads/frontage.h"

#include "osm/geometry/region.h"
#include "osm/rules/area_rules.h"

namespace osm {
namespace {

constexpr double frontageReachM = 9; ///< from the street's edge
constexpr double narrowestLaneM = 2.6;

/// From a street's centerline to the houses beside it, as they stand along most of its length.
struct Frontage {
    double nearerM = 0;
    double fartherM = 0;
};

std::optional<Frontage> frontageOf(const Way &way, const Region &houses)
{
    const double maxM = way.widthM / 2 + frontageReachM + 1;
    std::vector<double> nearerM;
    std::vector<double> fartherM;
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        const Vec2 middle = mix(way.points[i - 1].at, way.points[i].at, 0.5);
        const Vec2 left = leftOf(normalized(way.points[i].at - way.points[i - 1].at));
        if (houses.contains(middle))
            continue;
        const double leftM = houses.freeDistanceM(middle, left, maxM);
        const double rightM = houses.freeDistanceM(middle, -left, maxM);
        nearerM.push_back(std::min(leftM, rightM));
        fartherM.push_back(std::max(leftM, rightM));
    }
    if (nearerM.empty())
        return {};
    std::ranges::sort(nearerM);
    std::ranges::sort(fartherM);
    return Frontage{nearerM[nearerM.size() / 4], fartherM[fartherM.size() / 2]};
}

void fitToHouses(Way &way, const Frontage &frontage)
{
    constexpr double narrowestSidewalkM = 0.9;
    constexpr double amplestSidewalkM = 3.2;
    constexpr double parkingM = 3;
    constexpr double sidewalkReachM = 7;
    const double reachM = way.widthM / 2 + frontageReachM;
    if (way.mayInferSidewalks && frontage.nearerM < way.widthM / 2 + sidewalkReachM)
        way.sidewalksM.fill(WayProfile::usualSidewalkM);
    const bool isLined = frontage.fartherM < reachM
                         || (way.mayInferParking && frontage.nearerM < reachM
                             && way.roadClass >= RoadClass::Tertiary);
    if (way.hasSidewalk() && !way.isWidthTagged && isLined)
        way.widthM = std::clamp(2 * (frontage.nearerM - amplestSidewalkM), way.widthM,
                                way.widthM + parkingM);
    const double fittingM = 2 * (frontage.nearerM - (way.hasSidewalk() ? narrowestSidewalkM : 0.2));
    const double leastM = std::max(narrowestLaneM, way.widthM / 2);
    way.widthM = std::min(way.widthM, std::max(fittingM, leastM));
    way.fitMargins();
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

std::vector<const Polygon *> groundFootprints(const Clip &clip)
{
    std::vector<const Polygon *> footprints;
    for (const AreaFeature &area : clip.areas) {
        const Tags &tags = area.tags;
        if (!tags.isSet("building")
            || tags.isAnyOf("building", {"roof", "bridge", "houseboat", "ship", "boat"})
            || tags.has("min_height") || tags.has("building:min_level") || isUnderground(tags))
            continue;
        for (const Polygon &polygon : area.polygons)
            footprints.push_back(&polygon);
    }
    return footprints;
}

void findPassages(Ways &ways, const std::vector<const Polygon *> &houses)
{
    constexpr double longestM = 80;
    for (Way &way : ways) {
        if (!way.isBored || way.level < 0 || length(way.source->points) > longestM)
            continue;
        const Vec2 middle = mix(way.points.front().at, way.points.back().at, 0.5);
        if (std::ranges::any_of(houses,
                                [&](const Polygon *house) { return contains(*house, middle); })) {
            way.isBored = way.isTunnel = false;
            way.isPassage = true;
        }
    }
}

void fitStreetsToHouses(Ways &ways, const WayGraph &graph,
                        const std::vector<const Polygon *> &houses, const Box &bounds)
{
    const Region region(houses, bounds.grown(frontageMarginM));
    for (Way &way : ways) {
        const bool isWanted = isDrawnStreet(way) && way.bounds().intersects(bounds);
        if (const auto frontage = isWanted ? frontageOf(way, region) : std::nullopt)
            fitToHouses(way, *frontage);
    }
    carrySidewalksOn(ways, graph);
}

} // namespace osm
