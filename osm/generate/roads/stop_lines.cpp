#include "osm/generate/roads/stop_lines.h"

#include "osm/generate/roads/road_paint.h"
#include "osm/geometry/box_index.h"

#include <ranges>
#include <unordered_map>

namespace osm {

namespace {

bool isSignaled(const Way &way)
{
    return way.isDrawn() && (way.kind == WayKind::Street || way.roadClass == RoadClass::Cycleway);
}

/// From the arm's vertex outward, as far as its way goes.
Stations stationsAlong(const WayGraph &graph, const Arm &arm)
{
    Stations line;
    for (std::size_t i = arm.point; i < arm.way->points.size();
         i += arm.step) { // wraps past the first
        const double halfM = halfWidthAt(graph, *arm.way, i);
        line.push_back({arm.way->points[i].position(), halfM, halfM});
    }
    return line;
}

double junctionAheadM(const WayGraph &graph, const Arm &arm)
{
    constexpr double reachM = 35;
    for (std::size_t i = arm.point + arm.step; i < arm.way->points.size(); i += arm.step) {
        const WayPoint &point = arm.way->points[i];
        if (junctionGapM(graph, point.vertex) > 0)
            return std::min(reachM, distance(point.at, arm.start().at));
    }
    return reachM;
}

/// Whether a signal faces the traffic that comes in along an arm. Untagged, one that stands before
/// a junction does not face those who leave it.
bool faces(const Tags &signal, const WayGraph &graph, const Arm &arm)
{
    const bool isForward = arm.step < 0;
    if (!isSignaled(*arm.way) || !carriesTraffic(*arm.way, isForward))
        return false;
    const std::uint32_t vertex = arm.start().vertex;
    if (junctionGapM(graph, vertex) > 0 || arm.way->isOneway)
        return true;
    for (const char *key : {"traffic_signals:direction", "direction"}) {
        if (signal.isAnyOf(key, {"forward", "backward", "both"}))
            return signal[key] != (isForward ? "backward" : "forward");
    }
    return std::ranges::any_of(graph.armsAt(vertex),
                               [&](const Arm &other) {
                                   return &other != &arm && isSignaled(*other.way)
                                          && junctionAheadM(graph, other)
                                                 <= junctionAheadM(graph, arm);
                               })
           || graph.countArms(vertex, isSignaled) == 1;
}

StopLine stopLineOn(const WayGraph &graph, const Arm &arm, bool isAtCrossing, Side side,
                    std::vector<Facet> &facets)
{
    constexpr double lineM = 0.45;
    const double gapM = junctionGapM(graph, arm.start().vertex);
    const double backM = gapM > 0 ? gapM + 2 : isAtCrossing ? crossingLengthM / 2 + 1.2 : 0;
    const Bearings line = bearingsAt(stationsAlong(graph, arm), backM, false);
    const double outerM = (line.station.leftM - 0.2) * (side == Side::Left ? 1 : -1);
    const Stations bar{{line.at(outerM, 0), lineM / 2, lineM / 2},
                       {line.at(arm.way->isOneway ? -outerM : 0, 0), lineM / 2, lineM / 2}};
    addFacets(ribbonAlong(bar).pieces,
              {{}, Cover::Marking, overLanes, arm.isRaised(), 0, arm.way->isBored}, facets);
    return {line.station.at, bearingDeg(line.ahead.xy()), line.station.leftM};
}

} // namespace

std::vector<Halt> findHalts(const Clip &clip, const WayGraph &graph, Side side,
                            std::vector<Facet> &facets)
{
    // A crossing this near to a junction's signals shares them.
    constexpr double sharedM = 35;
    std::vector<Box> signalPlaces;
    std::unordered_map<std::int64_t, Halt> byNode;
    for (const PointFeature &point : clip.points) {
        if (point.tags["highway"] == "traffic_signals") {
            byNode[point.id.number] = {&point};
            signalPlaces.push_back(Box::around(point.position, sharedM));
        }
    }
    const BoxIndex nearSignals(signalPlaces);
    for (const PointFeature &point : clip.points) {
        if (point.tags["crossing"] == "traffic_signals"
            && nearSignals.touching({point.position, point.position}).empty())
            byNode[point.id.number] = {&point};
    }
    for (std::uint32_t vertex = 0; vertex < graph.size() && !byNode.empty(); ++vertex) {
        const auto found = byNode.find(graph.pointAt(vertex).nodeId);
        if (found == byNode.end())
            continue;
        Halt &halt = found->second;
        const Tags &tags = halt.signal->tags;
        for (const Arm &arm : graph.armsAt(vertex)) {
            if (faces(tags, graph, arm))
                halt.lines.push_back(
                    stopLineOn(graph, arm, tags["crossing"] == "traffic_signals", side, facets));
        }
    }
    std::vector<Halt> halts;
    std::ranges::move(byNode | std::views::values, std::back_inserter(halts));
    std::ranges::sort(halts, {}, [](const Halt &halt) { return halt.signal->id; });
    return halts;
}

} // namespace osm
