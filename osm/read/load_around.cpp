#include "osm/read/load_around.h"

#include "osm/read/find_core.h"
#include "osm/read/read_limits.h"
#include "osm/rules/tag_rules.h"

#include <QCoreApplication>
#include <boost/unordered/unordered_flat_set.hpp>
#include <numeric>

namespace osm::reading {
namespace {

/// Of OsmId::seed().
using IdSet = boost::unordered_flat_set<std::uint64_t>;

std::uint64_t nodeSeed(std::int64_t number)
{
    return OsmId{OsmId::Type::Node, number}.seed();
}

IdSet findNodes(const Source &source, const Projection &projection, double radiusM, const Job &job)
{
    IdSet ids;
    const auto visit = [&](const OsmNode &node) {
        if (isWithin(node.position.toLatLon(), projection, radiusM))
            ids.insert(node.id.seed());
    };
    source({.node = visit}, job);
    return ids;
}

IdSet findWays(const Source &source, const IdSet &nodeIds, const Job &job)
{
    IdSet ids;
    std::int64_t buildings = 0;
    const auto isNear = [&](std::int64_t id) { return nodeIds.contains(nodeSeed(id)); };
    const auto visit = [&](const OsmWay &way) {
        if (std::ranges::any_of(way.nodeIds, isNear) && ids.insert(way.id.seed()).second
            && isBuilding(way.tags) && ++buildings > limits::keptBuildings) {
            throw Error(QCoreApplication::translate(
                            "osm", "The area holds more than the limit of %L1 buildings. Choose a "
                                   "smaller radius or another center.")
                            .arg(limits::keptBuildings));
        }
    };
    source({.way = visit}, job);
    return ids;
}

std::vector<OsmRelation> loadRelations(const Source &source, const IdSet &wayIds, const Job &job)
{
    std::vector<OsmRelation> relations;
    const auto isNear = [&](const Member &member) { return wayIds.contains(member.id.seed()); };
    const auto visit = [&](const OsmRelation &relation) {
        const bool isLaterVersion = !relations.empty() && relations.back().id == relation.id;
        if (isLaterVersion || (isUseful(relation) && std::ranges::any_of(relation.members, isNear)))
            relations.push_back(relation);
    };
    source({.relation = visit}, job);
    return relations;
}

} // namespace

double radiusHolding(const Source &source, const Projection &projection, std::size_t maxNodes,
                     const Job &job)
{
    constexpr double ringM = 1000;
    std::vector<std::size_t> counts(std::size_t(limits::reachM / ringM));
    const auto visit = [&](const OsmNode &node) {
        if (const double awayM = length(projection.toLocal(node.position.toLatLon()));
            awayM < limits::reachM)
            ++counts[std::size_t(awayM / ringM)];
    };
    source({.node = visit}, job);
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return std::max(limits::leastKeptM,
                    ringM * double(std::ranges::upper_bound(counts, maxNodes) - counts.begin()));
}

Dataset loadAround(const Source &source, const Projection &projection, double radiusM,
                   const Job &job)
{
    Dataset data;
    IdSet nodeIds = findNodes(source, projection, radiusM, job.part(0, 0.2));
    IdSet wayIds = findWays(source, nodeIds, job.part(0.2, 0.4));
    data.relations = loadRelations(source, wayIds, job.part(0.4, 0.6));
    for (const OsmRelation &relation : data.relations) {
        for (const Member &member : relation.members)
            wayIds.insert(member.id.seed());
    }

    const auto keepWay = [&](const OsmWay &way) {
        if (!wayIds.contains(way.id.seed()))
            return;
        data.ways.push_back(way);
        for (const std::int64_t id : way.nodeIds)
            nodeIds.insert(nodeSeed(id));
    };
    source({.way = keepWay}, job.part(0.6, 0.8));

    const auto keepNode = [&](const OsmNode &node) {
        if (nodeIds.contains(node.id.seed()) || settlementRank(node.tags))
            data.nodes.push_back(node);
    };
    const auto keepBounds = [&](const GeoBox &box) { data.statedBounds.push_back(box); };
    const auto keepProblem = [&](const Problem &problem) { data.problems.push_back(problem); };
    data.nodes.reserve(nodeIds.size());
    source({.node = keepNode, .bounds = keepBounds, .problem = keepProblem}, job.part(0.8, 1));
    data.settle();
    return data;
}

} // namespace osm::reading
