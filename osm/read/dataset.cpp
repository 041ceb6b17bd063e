#include "osm/read/dataset.h"

#include "osm/rules/tag_rules.h"

#include <set>

namespace osm::reading {
namespace {

/// Between copies of one object, the higher wins. Overpass repeats objects without their tags, and
/// osmium exports a closed way as a line and again as a polygon.
template <typename Kind>
auto precedence(const Kind &element)
{
    bool isOriginal = true;
    if constexpr (std::is_same_v<Kind, OsmWay>)
        isOriginal = !element.isPolygon;
    return std::tuple(element.version, element.isDeleted, element.tags.pairs.size(), isOriginal);
}

template <typename Kind>
void keepBestCopies(std::vector<Kind> &elements)
{
    const auto isBefore = [](const Kind &a, const Kind &b) {
        return a.id != b.id ? a.id < b.id : precedence(a) > precedence(b);
    };
    if (!std::ranges::is_sorted(elements, isBefore))
        std::ranges::stable_sort(elements, isBefore);
    elements.erase(std::ranges::unique(elements, {}, &Element::id).begin(), elements.end());
    std::erase_if(elements, std::mem_fn(&Element::isDeleted));
}

template <typename Kind>
const Kind *findById(const std::vector<Kind> &elements, OsmId id)
{
    const auto found = std::ranges::lower_bound(elements, id, {}, &Element::id);
    return found != elements.end() && found->id == id ? &*found : nullptr;
}

/// Without ids, the two copies of a closed way are known by their corners and tags.
void dropPolygonsThatRepeatLines(std::vector<OsmWay> &ways)
{
    const auto signature = [](const OsmWay &way) {
        return std::pair(std::set(way.nodeIds.begin(), way.nodeIds.end()), way.tags.pairs);
    };
    const auto isAnonymousRing = [](const OsmWay &way) {
        return way.id.type == OsmId::Type::Feature && way.nodeIds.size() > 3
               && way.nodeIds.front() == way.nodeIds.back() && !way.tags.pairs.empty();
    };
    std::set<decltype(signature(OsmWay()))> lines;
    for (const OsmWay &way : ways) {
        if (isAnonymousRing(way) && !way.isPolygon)
            lines.insert(signature(way));
    }
    std::erase_if(ways, [&](const OsmWay &way) {
        return way.isPolygon && isAnonymousRing(way) && lines.contains(signature(way));
    });
}

/// ogr2ogr drops the `area` tag of what it has made a polygon.
void markSquares(std::vector<OsmWay> &ways)
{
    for (OsmWay &way : ways) {
        if (way.isPolygon && way.tags.has("highway") && !way.tags.has("area"))
            way.tags.pairs.emplace_back("area", "yes");
    }
}

/// A way that was merged from two may list both classes.
void keepFirstRoadClass(std::vector<OsmWay> &ways)
{
    for (OsmWay &way : ways) {
        for (auto &[key, value] : way.tags.pairs) {
            if (key == "highway")
                value.resize(std::min(value.size(), value.find(';')));
        }
    }
}

} // namespace

void Dataset::settle()
{
    deletedBuildingsAndRoads = std::ranges::count_if(
        ways, [](const OsmWay &way) { return way.isDeleted && isBuildingOrRoad(way.tags); });
    keepBestCopies(nodes);
    keepBestCopies(ways);
    keepBestCopies(relations);
    dropPolygonsThatRepeatLines(ways);
    markSquares(ways);
    keepFirstRoadClass(ways);
}

const OsmWay *Dataset::way(OsmId id) const
{
    return findById(ways, id);
}

Path Dataset::pathOf(const OsmWay &way) const
{
    Path path;
    path.reserve(way.nodeIds.size());
    for (const std::int64_t id : way.nodeIds) {
        const OsmNode *node = findById(nodes, {OsmId::Type::Node, id});
        if (path.empty() || path.back() != node)
            path.push_back(node);
    }
    return path;
}

std::optional<Dataset> loadWhole(const Source &source, std::size_t maxElements, const Job &job)
{
    struct TooMany : std::exception {};
    Dataset data;
    std::size_t count = 0;
    const auto keepIn = [&](auto &elements) {
        return [&](const auto &element) {
            if (++count > maxElements)
                throw TooMany();
            elements.push_back(element);
        };
    };
    try {
        source({keepIn(data.nodes), keepIn(data.ways), keepIn(data.relations),
                keepIn(data.statedBounds), keepIn(data.problems)},
               job);
    } catch (const TooMany &) {
        return std::nullopt;
    }
    data.settle();
    return data;
}

Polyline toLocal(const Path &path, const Projection &projection)
{
    Polyline points;
    points.reserve(path.size());
    for (const OsmNode *node : path) {
        if (node)
            points.push_back(projection.toLocal(node->position.toLatLon()));
    }
    return points;
}

} // namespace osm::reading
