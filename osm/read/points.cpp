#include "osm/read/points.h"

#include "osm/model/tag_values.h"
#include "osm/read/find_core.h"
#include "osm/read/read_limits.h"
#include "osm/rules/tag_rules.h"

#include <map>

namespace osm::reading {
namespace {

RestrictionFeature restrictionOf(const OsmRelation &relation)
{
    RestrictionFeature restriction{relation.id, relation.tags};
    for (const auto &[id, role] : relation.members) {
        if (id.type == OsmId::Type::Node && role == "via")
            restriction.viaNode = id.number;
        else if (id.type == OsmId::Type::Way && role == "via")
            restriction.viaWays.push_back(id.number);
        else if (id.type == OsmId::Type::Way && role == "from")
            restriction.fromWays.push_back(id.number);
        else if (id.type == OsmId::Type::Way && role == "to")
            restriction.toWays.push_back(id.number);
    }
    return restriction;
}

} // namespace

std::vector<PointFeature> pointsOf(const Dataset &data, const Projection &projection)
{
    std::vector<PointFeature> points;
    for (const OsmNode &node : data.nodes) {
        if (!node.tags.pairs.empty()
            && isWithin(node.position.toLatLon(), projection, limits::reachM))
            points.push_back({node.id, node.tags, projection.toLocal(node.position.toLatLon())});
    }
    return points;
}

void joinCornersToPoints(Dataset &data)
{
    std::map<std::int64_t, std::int64_t> idByMadeUpId;
    if (data.nodes.empty() || data.nodes.front().id.number > 0)
        return;
    for (const OsmNode &node : data.nodes) {
        if (!node.tags.pairs.empty())
            idByMadeUpId.emplace(node.position.madeUpId(), node.id.number);
    }
    // The corners are renamed last of all, since they are no longer sorted afterwards.
    for (OsmNode &node : data.nodes) {
        if (const auto point = idByMadeUpId.find(node.id.number); point != idByMadeUpId.end())
            node.id.number = point->second;
    }
}

std::vector<RestrictionFeature> restrictionsOf(const Dataset &data, const Projection &projection)
{
    std::vector<RestrictionFeature> restrictions;
    for (const OsmRelation &relation : data.relations) {
        if (!relation.tags["type"].starts_with("restriction"))
            continue;
        RestrictionFeature restriction = restrictionOf(relation);
        for (const std::int64_t number : restriction.fromWays) {
            if (const OsmWay *way = data.way({OsmId::Type::Way, number}))
                restriction.bounds.join(boundsOf(toLocal(data.pathOf(*way), projection)));
        }
        if (!restriction.bounds.isEmpty() && !restriction.toWays.empty()
            && (restriction.viaNode != 0) == restriction.viaWays.empty())
            restrictions.push_back(std::move(restriction));
    }
    return restrictions;
}

std::vector<Settlement> settlementsOf(const Dataset &data)
{
    std::vector<Settlement> settlements;
    std::multimap<std::pair<int, double>, const OsmNode *> ranked;
    for (const OsmNode &node : data.nodes) {
        if (const auto rank = settlementRank(node.tags))
            ranked.insert({{*rank, -parseNumber(node.tags["population"]).value_or(0)}, &node});
    }
    for (const auto &[rank, node] : ranked) {
        settlements.push_back(
            {node->tags.text("name"), node->tags.text("place"), node->position.toLatLon()});
    }
    return settlements;
}

} // namespace osm::reading
