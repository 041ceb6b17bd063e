#include "osm/generate/roads/markings.h"

#include "osm/generate/roads/lane_arrows.h"
#include "osm/generate/roads/road_paint.h"

#include <unordered_map>

namespace osm {
namespace {

constexpr double lineWidthM = 0.15;

enum class Crossing { Zebra, Lines };
using Crossings = std::unordered_map<std::int64_t, Crossing>;

Crossings markedCrossings(const Clip &clip)
{
    Crossings crossings;
    for (const auto &[id, tags, position] : clip.points) {
        if (tags["highway"] != "crossing" || id.type != OsmId::Type::Node
            || tags.isAnyOf("crossing", {"unmarked", "no", "informal"})
            || tags.isAnyOf("crossing:markings", {"no", "surface"}))
            continue;
        const bool hasLines = tags.isAnyOf("crossing:markings", {"lines", "dashes", "dots"});
        crossings[id.number] = hasLines ? Crossing::Lines : Crossing::Zebra;
    }
    return crossings;
}

void paintLine(const Stations &line, const Run &run, std::vector<Facet> &facets)
{
    addFacets(ribbonAlong(line).pieces, run.look(Cover::Marking, Layer::Marking), facets);
}

/// Whole periods, which begin and end with half a gap, so that two lines join evenly.
void paintDashes(const Stations &line, double periodM, double dashShare, const Run &run,
                 std::vector<Facet> &facets)
{
    const double lengthM = lengthOf(line);
    const int dashes = int(std::round(lengthM / periodM));
    for (int dash = 0; dash < dashes; ++dash) {
        const auto alongM = [&](double share) { return lengthM * (dash + 0.5 + share) / dashes; };
        paintLine(slice(line, alongM(-dashShare / 2), alongM(dashShare / 2)), run, facets);
    }
}

void paintLanes(const Stations &stretch, const Run &run, std::vector<Facet> &facets)
{
    const Way &way = *run.way;
    for (int lane = 1; lane < way.lanes; ++lane) {
        const Stations line = parallelTo(stretch, lineWidthM, [&](const Station &station) {
            return way.shiftM() + (lane - way.lanes / 2.0) * way.laneWidthM(2 * station.leftM);
        });
        if (!way.isOneway && way.lanes > 2 && 2 * lane == way.lanes)
            paintLine(line, run, facets);
        else
            paintDashes(line, 8, 0.4, run, facets);
    }
    if (way.hasSidewalk() || way.roadClass > RoadClass::Secondary)
        return;
    for (const double side : {-1, 1}) {
        const auto edgeM = [&](const Station &station) { return side * (station.leftM - 0.3); };
        paintLine(parallelTo(stretch, lineWidthM, edgeM), run, facets);
    }
}

/// Whether the outer lane of those who go one way is for buses.
bool hasBusLane(const Way &way, bool isForward, Side side)
{
    const Tags &tags = way.source->tags;
    if (way.lanes < (way.isOneway ? 2 : 3) || !carriesTraffic(way, isForward))
        return false;
    const std::string suffix = way.isOneway ? "" : isForward ? ":forward" : ":backward";
    const auto isTagged = [&](const std::string &mode) {
        const std::string_view lanes = tags[mode + ":lanes" + suffix];
        return tags.isSet("lanes:" + mode + suffix)
               || (side == Side::Left ? lanes.starts_with("designated")
                                      : lanes.ends_with("designated"));
    };
    const char *ownSide = isForward == (side == Side::Left) ? "busway:left" : "busway:right";
    return isTagged("bus") || isTagged("psv") || tags[ownSide] == "lane" || tags["busway"] == "lane"
           || tags["busway:both"] == "lane";
}

void paintReservedLanes(const Stations &stretch, const Run &run, Side drivingSide,
                        std::vector<Facet> &facets)
{
    const Way &way = *run.way;
    const auto color = [&](double widthM, const auto &leftM) {
        addFacets(ribbonAlong(parallelTo(stretch, widthM - 2 * lineWidthM, leftM)).pieces,
                  run.look(Cover::Lane, Layer::Marking), facets);
    };
    for (std::size_t side = 0; side < 2; ++side) {
        const double left = side == 0 ? 1 : -1;
        const auto inside = [&](double byM) {
            return [=, &way](const Station &station) {
                return left * (station.leftM - way.parkingM[side] - byM);
            };
        };
        if (const double widthM = way.cycleLanesM[side]; widthM > 0) {
            color(widthM, inside(widthM / 2));
            paintLine(parallelTo(stretch, lineWidthM, inside(widthM)), run, facets);
        }
        if (hasBusLane(way, (side == 0) == (drivingSide == Side::Left), drivingSide))
            color(way.laneWidthM(2 * std::min(stretch.front().leftM, stretch.back().leftM)),
                  [&](const Station &station) {
                      return way.shiftM()
                             + left * (way.lanes - 1) / 2 * way.laneWidthM(2 * station.leftM);
                  });
    }
}

void paintCrossing(const Run &run, std::size_t i, Crossing crossing, std::vector<Facet> &facets)
{
    const Vec3 span = run.stations[std::min(i + 1, run.stations.size() - 1)].at
                      - run.stations[i > 0 ? i - 1 : i].at;
    if (span.xy() == Vec2())
        return;
    const Vec3 along = span / length(span.xy());
    const Vec3 across = atHeight(leftOf(along.xy()), 0) * (run.stations[i].leftM - 0.15);
    const auto barAt = [&](double alongM, double widthM) {
        const Vec3 middle = run.stations[i].at + along * alongM;
        return Stations{{middle - across, widthM / 2, widthM / 2},
                        {middle + across, widthM / 2, widthM / 2}};
    };
    if (crossing == Crossing::Zebra) {
        paintDashes(barAt(0, crossingLengthM), 1, 0.5, run, facets);
        return;
    }
    for (const double side : {-0.5, 0.5})
        paintDashes(barAt(side * crossingLengthM, 0.25), 1, 0.6, run, facets);
}

/// Of the streets that meet at a crossing, one paints it.
bool paintsCrossing(const WayGraph &graph, const Run &run, std::size_t i)
{
    const std::span<const Arm> arms = graph.armsAt(run.point(i).vertex);
    const auto first =
        std::ranges::find_if(arms, [](const Arm &arm) { return isDrawnStreet(*arm.way); });
    return first->way == run.way && first->isRaised() == run.isRaised
           && junctionGapM(graph, run.point(i).vertex) == 0;
}

void markRun(const Run &run, const WayGraph &graph, const Crossings &crossings, Side side,
             std::vector<Facet> &facets)
{
    std::vector<std::pair<double, double>> gapsM;
    double alongM = 0;
    for (std::size_t i = 0; i < run.stations.size(); ++i) {
        alongM += i > 0 ? distance(run.point(i - 1).at, run.point(i).at) : 0;
        double gapM = junctionGapM(graph, run.point(i).vertex);
        if (const auto found = crossings.find(run.point(i).nodeId); found != crossings.end()) {
            gapM = std::max(gapM, crossingLengthM / 2 + 1);
            if (paintsCrossing(graph, run, i))
                paintCrossing(run, i, found->second, facets);
        }
        if (gapM > 0)
            gapsM.emplace_back(alongM - gapM, alongM + gapM);
    }
    paintLaneArrows(run, graph, side, facets);
    gapsM.emplace_back(alongM, alongM);
    std::ranges::sort(gapsM);
    const Stations outline = run.outline();
    double reachedM = 0;
    for (const auto &[fromM, toM] : gapsM) {
        if (const Stations stretch = slice(outline, reachedM, fromM);
            fromM > reachedM + 1 && !stretch.empty()) {
            paintReservedLanes(stretch, run, side, facets);
            if (run.way->hasLaneLines)
                paintLanes(stretch, run, facets);
        }
        reachedM = std::max(reachedM, toM);
    }
}

} // namespace

void addMarkings(const Clip &clip, const std::vector<Run> &runs, const WayGraph &graph, Side side,
                 std::vector<Facet> &facets)
{
    const Crossings crossings = markedCrossings(clip);
    for (const Run &run : runs) {
        if (run.way->kind == WayKind::Street && run.way->paving != Paving::Gravel)
            markRun(run, graph, crossings, side, facets);
    }
}

} // namespace osm
