#include "osm/generate/roads/lane_arrows.h"

#include "osm/generate/roads/road_paint.h"

namespace osm {

namespace {

/// Points are meters to the left of the lane's middle, and ahead.
void paintArrow(const QString &turns, const Bearings &lane, const Facet &look,
                std::vector<Facet> &facets)
{
    const auto stroke = [&](Vec2 from, Vec2 to) {
        addFacets(
            ribbonAlong({{lane.at(from.x, from.y), 0.09, 0.09}, {lane.at(to.x, to.y), 0.09, 0.09}})
                .pieces,
            look, facets);
    };
    const auto head = [&](Vec2 base, Vec2 tip, Vec2 half) {
        facets.emplace_back(look).corners = {lane.at(base.x - half.x, base.y - half.y),
                                             lane.at(tip.x, tip.y),
                                             lane.at(base.x + half.x, base.y + half.y)};
    };
    const bool goesOn = turns.contains("through");
    if (goesOn)
        head({0, 1}, {0, 2.6}, {0.36, 0});
    for (const double left : {1, -1}) {
        if (turns.contains(left > 0 ? "left" : "right")) {
            stroke({0, -0.5}, {0.5 * left, 0.2});
            head({0.5 * left, 0.2}, {1.05 * left, 0.55}, {0, -0.8 * left});
        }
    }
    if (goesOn || turns.contains("left") || turns.contains("right"))
        stroke({0, -2.6}, {0, goesOn ? 1 : -0.45});
}

} // namespace

void paintLaneArrows(const Run &run, const WayGraph &graph, Side side, std::vector<Facet> &facets)
{
    constexpr double clearM = 9; // of the crossing and the stop line
    const Way &way = *run.way;
    const LineFeature &source = *way.source;
    for (const bool isForward : {true, false}) {
        const char *key = isForward ? "turn:lanes:forward" : "turn:lanes:backward";
        const WayPoint &end = run.point(isForward ? run.stations.size() - 1 : 0);
        if (way.isOneway && !source.tags.has(key))
            key = "turn:lanes";
        if (!source.tags.has(key) || !carriesTraffic(way, isForward)
            || end.nodeId != (isForward ? source.nodeIds.back() : source.nodeIds.front()))
            continue;
        const QStringList lanes = source.tags.text(key).split('|');
        const double lengthM = lengthOf(run.stations);
        const double backM = junctionGapM(graph, end.vertex) + clearM;
        if (lengthM < backM + 3 || lanes.size() > way.lanes)
            continue;
        const Bearings road =
            bearingsAt(run.stations, isForward ? lengthM - backM : backM, isForward);
        const double laneM = way.laneWidthM(2 * road.station.leftM);
        const double firstLane =
            way.isOneway || side == Side::Left ? 0 : way.lanes - double(lanes.size());
        for (qsizetype i = 0; i < lanes.size(); ++i) {
            const double leftM = (isForward ? 1 : -1) * way.shiftM()
                                 + (way.lanes / 2.0 - firstLane - double(i) - 0.5) * laneM;
            paintArrow(lanes[i], {{road.at(leftM, 0)}, road.ahead},
                       run.look(Cover::Marking, overLanes), facets);
        }
    }
}

} // namespace osm
