#include "osm/read/add_water.h"

#include "osm/geometry/shapes.h"
#include "osm/read/chains.h"
#include "osm/read/water_sides.h"
#include "osm/rules/tag_rules.h"

namespace osm::reading {
namespace {

bool standsOnLand(const Tags &tags)
{
    const bool isOffGround = tags.isSet("bridge") || tags.isSet("tunnel") || tags.isSet("floating")
                             || tags.has("man_made") || tags["building"] == "houseboat";
    return isBuildingOrRoad(tags) && !isOffGround;
}

std::vector<Vec2> middleOf(const Polyline &outline)
{
    return outline.empty() ? std::vector<Vec2>() : std::vector{boundsOf(outline).center()};
}

/// Evenly spaced, so that a finely drawn curve counts no more than a straight line.
std::vector<Vec2> marksAlong(const Polyline &line)
{
    constexpr double spacingM = 25;
    constexpr double maxStepM = 5000; // a longer one is a fault in the data
    std::vector<Vec2> marks;
    double nextM = std::min(spacingM, length(line)) / 2;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double stepM = distance(line[i - 1], line[i]);
        if (stepM > maxStepM)
            continue;
        while (nextM < stepM) {
            marks.push_back(mix(line[i - 1], line[i], nextM / stepM));
            nextM += spacingM;
        }
        nextM -= stepM;
    }
    return marks;
}

void thinOut(std::vector<Vec2> &points)
{
    constexpr std::size_t enough = 2000;
    if (points.size() <= enough)
        return;
    for (std::size_t i = 0; i < enough; ++i)
        points[i] = points[i * points.size() / enough];
    points.resize(enough);
}

Evidence gatherEvidence(const Dataset &data, const Projection &projection, const Box &reach)
{
    Evidence evidence;
    for (const OsmWay &way : data.ways) {
        const bool isDry = standsOnLand(way.tags);
        if (!isDry && !way.tags.isAnyOf("waterway", {"river", "canal"}))
            continue;
        const Polyline points = toLocal(data.pathOf(way), projection);
        for (const Vec2 mark : isBuilding(way.tags) ? middleOf(points) : marksAlong(points)) {
            if (reach.contains(mark))
                (isDry ? evidence.dry : evidence.wet).push_back(mark);
        }
    }
    thinOut(evidence.dry);
    thinOut(evidence.wet);
    return evidence;
}

Shores shoresOf(const std::vector<Path> &chains, const Projection &projection)
{
    Shores shores;
    for (const Path &chain : chains) {
        Polyline points = toLocal(chain, projection);
        if (isClosed(chain)) {
            points.pop_back();
            std::ranges::move(shapes::repair({points}), std::back_inserter(shores.islands));
        } else {
            shores.open.push_back(std::move(points));
        }
    }
    shores.islands = shapes::unite(shores.islands);
    return shores;
}

/// The sea takes the id of the first coastline.
std::optional<Outline> traceCoast(const Dataset &data)
{
    std::optional<Outline> coast;
    for (const OsmWay &way : data.ways) {
        if (!isCoastline(way.tags))
            continue;
        if (!coast)
            coast = {way.id, {{{"natural", "water"}, {"water", "sea"}}}};
        std::ranges::move(unbrokenStretches(data.pathOf(way)), std::back_inserter(coast->paths));
    }
    if (coast)
        coast->paths = joinChains(std::move(coast->paths), Joining::KeepDirection);
    return coast;
}

} // namespace

void addWater(const Dataset &data, const std::vector<Outline> &shores, const Projection &projection,
              const Box &dataBounds, Clip &clip)
{
    constexpr double horizonM = 15'000;
    const std::optional<Outline> coast = traceCoast(data);
    if (!coast && shores.empty())
        return;
    const Box reach = dataBounds.grown(horizonM);
    const Evidence evidence = gatherEvidence(data, projection, reach);
    const auto add = [&](const Outline &outline, std::optional<Polygons> water) {
        if (water && !water->empty())
            clip.areas.push_back({outline.id, outline.tags, std::move(*water)});
        for (std::size_t i = 0; !water && i < outline.paths.size(); ++i)
            clip.problems.push_back({{outline.id, Problem::Kind::OpenShore},
                                     boundsOf(toLocal(outline.paths[i], projection))});
    };
    for (const Outline &water : shores)
        add(water, closeInlandWater(shoresOf(water.paths, projection), dataBounds, evidence));
    if (coast)
        add(*coast, closeSea(shoresOf(coast->paths, projection), dataBounds, reach, evidence));
}

} // namespace osm::reading
