#include "osm/read/add_points.h"

#include "osm/model/tag_values.h"
#include "osm/rules/tag_rules.h"

#include <map>
#include <set>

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

void addPoints(const Dataset &data, Clip &clip)
{
    std::map<std::int64_t, std::int64_t> idByMadeUpId;
    for (const OsmNode &node : data.nodes) {
        if (node.tags.pairs.empty())
            continue;
        const Vec2 position = clip.projection.toLocal(node.position.toLatLon());
        if (length(position) <= clip.coverRadiusM) {
            clip.points.push_back({node.id, node.tags, position});
            idByMadeUpId.emplace(node.position.madeUpId(), node.id.number);
        }
    }
    // In a file without node ids, a gate belongs to the road that has a corner on it.
    for (LineFeature &line : clip.lines) {
        for (std::int64_t &id : line.nodeIds) {
            if (id < 0 && idByMadeUpId.contains(id))
                id = idByMadeUpId[id];
        }
    }
}

void addRestrictions(const Dataset &data, Clip &clip)
{
    std::set<std::int64_t> wayIds;
    for (const LineFeature &line : clip.lines)
        wayIds.insert(line.id.number);
    const auto isKept = [&](std::int64_t id) { return wayIds.contains(id); };
    for (const OsmRelation &relation : data.relations) {
        if (!relation.tags["type"].starts_with("restriction"))
            continue;
        RestrictionFeature restriction = restrictionOf(relation);
        if (std::ranges::any_of(restriction.fromWays, isKept) && !restriction.toWays.empty()
            && (restriction.viaNode != 0) == restriction.viaWays.empty())
            clip.restrictions.push_back(std::move(restriction));
    }
}

void addSettlements(const Dataset &data, Clip &clip)
{
    std::multimap<std::pair<int, double>, const OsmNode *> ranked;
    for (const OsmNode &node : data.nodes) {
        if (const auto rank = settlementRank(node.tags))
            ranked.insert({{*rank, -parseNumber(node.tags["population"]).value_or(0)}, &node});
    }
    for (const auto &[rank, node] : ranked) {
        clip.settlements.push_back(
            {node->tags.text("name"), node->tags.text("place"), node->position.toLatLon()});
    }
}

} // namespace osm::reading
