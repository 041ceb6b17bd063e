#include "osm/generate/roads/lifts.h"

#include "osm/geometry/box_index.h"

#include <map>

namespace osm {
namespace {

constexpr double streetHeadroomM = 5;
constexpr double pathHeadroomM = 2.6;
constexpr double steepestGradient = 0.18;

/// Each way is given with the point that ends its crossing segment.
struct Overpass {
    const Way *upper = nullptr;
    std::size_t upperPoint = 0;
    const Way *lower = nullptr;
    std::size_t lowerPoint = 0;
};

/// A railway in a cutting passes under the street's own level.
bool mustClimbOver(const Way &bridge, const Way &other)
{
    if (other.kind == WayKind::Railway && other.level < 0)
        return false;
    return other.level < bridge.level || (!other.isBridge && other.level == bridge.level);
}

/// Two bridges that meet are one that changes its layer.
bool mayBeDoubleDeck(const Way &upper, const Way &lower)
{
    const auto isMain = [](const Way &way) {
        return way.isBridge && (way.kind == WayKind::Street || way.kind == WayKind::Railway);
    };
    return isMain(upper) && isMain(lower)
           && std::ranges::find_first_of(upper.points, lower.points, {}, &WayPoint::vertex,
                                         &WayPoint::vertex)
                  == upper.points.end();
}

void findCrossings(const Way &upper, const Way &lower, const Region &water,
                   std::vector<Overpass> &found)
{
    // A riverside path dips under a bridge; the bridge does not climb over it.
    constexpr double riversideM = 25;
    const bool mayDip = lower.kind == WayKind::Path && upper.kind != WayKind::Railway;
    const bool mayStack = mayBeDoubleDeck(upper, lower);
    for (std::size_t i = 1; i < upper.points.size(); ++i) {
        const WayPoint &a = upper.points[i - 1];
        const WayPoint &b = upper.points[i];
        for (std::size_t j = 1; j < lower.points.size(); ++j) {
            const WayPoint &c = lower.points[j - 1];
            const WayPoint &d = lower.points[j];
            const bool isStacked =
                mayStack && distanceToSegment(mix(c.at, d.at, 0.5), a.at, b.at) < upper.widthM / 3;
            if ((crossingFraction(a.at, b.at, c.at, d.at) > 1 && !isStacked)
                || areJoined(a, b, c, d))
                continue;
            if (!mayDip || !water.isNear(a.at, riversideM))
                found.push_back({&upper, i, &lower, j});
        }
    }
}

std::map<int, std::vector<Overpass>> overpassesByLevel(const Ways &ways, const Region &water)
{
    std::vector<Box> boxes;
    for (const Way &way : ways)
        boxes.push_back(way.isBridge ? way.bounds().grown(way.widthM / 2) : Box());
    const BoxIndex bridges(boxes);
    std::map<int, std::vector<Overpass>> overpasses;
    for (const Way &lower : ways) {
        for (const std::uint32_t i : bridges.touching(lower.isTunnel ? Box() : lower.bounds())) {
            const Way &upper = ways[i];
            if (mustClimbOver(upper, lower))
                findCrossings(upper, lower, water, overpasses[upper.level]);
        }
    }
    return overpasses;
}

double rampGradient(const Way &way)
{
    if (way.kind == WayKind::Railway)
        return way.isBridge ? 0.003 : 0.025;
    const bool followsStreet =
        way.roadClass == RoadClass::Cycleway || way.source->tags["footway"] == "sidewalk";
    if (way.kind != WayKind::Path || followsStreet)
        return way.isBridge ? 0.025 : 0.07;
    if (way.roadClass == RoadClass::Steps)
        return 0.6;
    return way.isBridge ? 0.025 : 0.12;
}

/// How far each vertex may rise, so that no ramp lifts the ways that pass under a bridge.
std::vector<double> liftLimitsM(const WayGraph &graph,
                                const std::map<int, std::vector<Overpass>> &overpasses)
{
    constexpr double unlimitedM = 30;
    std::vector<double> limitsM(graph.size(), -unlimitedM); // negated until they have spread
    for (const auto &[level, crossings] : overpasses) {
        for (const auto &[upper, upperPoint, lower, lowerPoint] : crossings) {
            for (const std::size_t i : {lowerPoint - 1, lowerPoint}) {
                if (!lower->isBridge)
                    limitsM[lower->points[i].vertex] = upper->reachM() * steepestGradient;
            }
        }
    }
    const auto gradientOf = [&](const Arm &arm) {
        const bool isPath = arm.way->kind == WayKind::Path;
        return arm.way->isBridge ? Box::infinity : isPath ? 1 : steepestGradient;
    };
    spread(graph, -unlimitedM, gradientOf, limitsM);
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        const bool isBridge = graph.countArms(vertex, [](const Way &way) { return way.isBridge; });
        limitsM[vertex] = isBridge ? Box::infinity : std::max(0.0, -limitsM[vertex]);
    }
    return limitsM;
}

void demandHeadroom(const Overpass &overpass, std::vector<double> &liftsM)
{
    const auto &[upper, upperPoint, lower, lowerPoint] = overpass;
    const auto surfaceM = [&](const WayPoint &point) {
        return point.heightM + liftsM[point.vertex];
    };
    const double neededM =
        std::max(surfaceM(lower->points[lowerPoint - 1]), surfaceM(lower->points[lowerPoint]))
        + (lower->kind == WayKind::Path ? pathHeadroomM : streetHeadroomM) + deckThicknessM(*upper)
        + rampGradient(*upper) * lower->reachM();
    for (const WayPoint &point : {upper->points[upperPoint - 1], upper->points[upperPoint]})
        liftsM[point.vertex] = std::max(liftsM[point.vertex], neededM - point.heightM);
}

void buildRamps(const WayGraph &graph, const std::vector<double> &limitsM,
                std::vector<double> &liftsM)
{
    const auto gradientOf = [&](const Arm &arm) {
        return isPathToMainWay(graph, arm) || limitsM[arm.neighbor] == 0 || arm.way->isBored
                   ? Box::infinity
                   : rampGradient(*arm.way);
    };
    spread(graph, 0, gradientOf, liftsM);
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        liftsM[vertex] = std::min(liftsM[vertex], limitsM[vertex]);
}

} // namespace

double deckThicknessM(const WayProfile &way)
{
    return way.kind == WayKind::Path ? 0.45 : 0.9;
}

void liftBridges(Ways &ways, const WayGraph &graph, const Region &water, bool isFlat)
{
    const std::map<int, std::vector<Overpass>> overpasses = overpassesByLevel(ways, water);
    const std::vector<double> limitsM = liftLimitsM(graph, overpasses);
    std::vector<double> liftsM(graph.size());
    for (const Way &way : ways) {
        if (!isFlat || !way.isViaduct)
            continue;
        for (const WayPoint &point : way.points)
            liftsM[point.vertex] = streetHeadroomM + deckThicknessM(way);
    }
    buildRamps(graph, limitsM, liftsM);
    for (const auto &[level, crossings] : overpasses) {
        for (const Overpass &overpass : crossings)
            demandHeadroom(overpass, liftsM);
        buildRamps(graph, limitsM, liftsM);
    }
    for (Way &way : ways) {
        for (WayPoint &point : way.points) {
            point.liftM = liftsM[point.vertex] < 0.05 ? 0 : liftsM[point.vertex];
            point.heightM += point.liftM;
        }
    }
}

} // namespace osm
