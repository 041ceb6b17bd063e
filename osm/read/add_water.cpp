#include "osm/read/add_water.h"

#include "osm/geometry/shapes.h"
#include "osm/read/chains.h"
#include "osm/read/read_limits.h"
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

void reportOpenShore(const Outline &outline, Clip &clip)
{
    for (const Path &path : outline.paths) {
        const Box bounds = boundsOf(toLocal(path, clip.projection));
        if (bounds.intersects(Box::around({}, clip.coverRadiusM)))
            clip.problems.push_back({{outline.id, Problem::Kind::OpenShore}, bounds});
    }
}

/// The closed parts of the same water may be in the clip already.
void addWaterArea(const Outline &outline, Polygons water, Clip &clip)
{
    const auto isSameWater = [&](const AreaFeature &other) {
        return other.id == outline.id && other.tags.pairs == outline.tags.pairs;
    };
    if (const auto same = std::ranges::find_if(clip.areas, isSameWater); same != clip.areas.end()) {
        std::ranges::move(same->polygons, std::back_inserter(water));
        same->polygons = shapes::unite(water);
    } else if (boundsOf(water).intersects(Box::around({}, clip.coverRadiusM))) {
        clip.areas.push_back({outline.id, outline.tags, std::move(water)});
    }
}

Box overlapOf(const Box &a, const Box &b)
{
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

} // namespace

void addWater(const Dataset &data, const std::vector<Outline> &shores, Clip &clip)
{
    const std::optional<Outline> coast = traceCoast(data);
    const Box reach = Box::around({}, clip.coverRadiusM + limits::marginM);
    if (!coast && shores.empty())
        return;
    const Box frame = clip.dataBounds.intersects(reach) ? overlapOf(clip.dataBounds, reach) : reach;
    const Evidence evidence = gatherEvidence(data, clip.projection, reach);
    const auto add = [&](const Outline &outline, std::optional<Polygons> water) {
        if (water)
            addWaterArea(outline, std::move(*water), clip);
        else
            reportOpenShore(outline, clip);
    };
    for (const Outline &water : shores)
        add(water, closeInlandWater(shoresOf(water.paths, clip.projection), frame, evidence));
    if (coast)
        add(*coast, closeSea(shoresOf(coast->paths, clip.projection), frame, reach, evidence));
}

} // namespace osm::reading
