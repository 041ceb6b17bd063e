#include "osm/read/rim.h"

#include "osm/read/chains.h"
#include "osm/rules/tag_rules.h"

namespace osm::reading {
namespace {

bool hasAllTags(const Tags &tags, const Tags &wanted)
{
    return std::ranges::all_of(wanted.pairs,
                               [&](const auto &tag) { return tags[tag.first] == tag.second; });
}

} // namespace

Rim rimOf(const OsmRelation &relation, const Dataset &data, const Projection &projection)
{
    Rim rim;
    std::set<OsmId> seen;
    for (const Member &member : relation.members) {
        if (member.id.type == OsmId::Type::Node || member.id.type == OsmId::Type::Relation
            || !seen.insert(member.id).second)
            continue;
        const OsmWay *way = data.way(member.id);
        rim.lacksMember |= !way;
        if (!way)
            continue;
        const Path path = data.pathOf(*way);
        rim.lacksNode |= lacksNodes(path);
        for (const Vec2 point : toLocal(path, projection))
            rim.bounds.add(point);
        if (member.role != "inner")
            rim.outerWays.push_back(way);
        for (Path &stretch : unbrokenStretches(path)) {
            if (member.role == "inner")
                rim.innerCorners.insert(stretch[1]->position);
            rim.stretches.push_back(std::move(stretch));
        }
    }
    return rim;
}

Tags tagsOf(const OsmRelation &relation, const Rim &rim)
{
    Tags tags = relation.tags;
    if (!hasOnlyKeys(tags, {"type", "name", "source", "created_by"}) || rim.outerWays.empty())
        return tags;
    const Tags &shared = rim.outerWays.front()->tags;
    const auto sharesThem = [&](const OsmWay *way) { return hasAllTags(way->tags, shared); };
    if (describesArea(shared) && std::ranges::all_of(rim.outerWays, sharesThem))
        tags.pairs.insert(tags.pairs.begin(), shared.pairs.begin(), shared.pairs.end());
    return tags;
}

std::vector<Path> withoutStrayHoles(std::vector<Path> rings, const Rim &rim,
                                    const Projection &projection)
{
    Polygons outers;
    for (const Path &ring : rings) {
        if (!rim.isHole(ring))
            outers.push_back({toLocal(ring, projection)});
    }
    std::erase_if(rings, [&](const Path &ring) {
        const auto isInside = [&](Vec2 point) { return contains(outers, point); };
        return rim.isHole(ring) && std::ranges::none_of(toLocal(ring, projection), isInside);
    });
    return rings;
}

} // namespace osm::reading
