#include "osm/read/outlines.h"

#include "osm/read/chains.h"
#include "osm/read/read_limits.h"
#include "osm/read/rim.h"
#include "osm/rules/tag_rules.h"

#include <set>

namespace osm::reading {
namespace {

std::set<Position> cornersOf(const Path &ring)
{
    std::set<Position> corners;
    for (const OsmNode *node : ring)
        corners.insert(node->position);
    return corners;
}

std::size_t cornerCountOf(const std::vector<Path> &rings)
{
    std::size_t corners = 0;
    for (const Path &ring : rings)
        corners += ring.size() - 1;
    return corners;
}

class Tracer {
public:
    Tracer(const Dataset &data, const Projection &projection, double radiusM)
        : m_data(data), m_projection(projection), m_radiusM(radiusM)
    {
    }

    Outlines trace() &&
    {
        for (const OsmRelation &relation : m_data.relations) {
            if (relation.tags["type"] == "multipolygon")
                addMultipolygon(relation);
        }
        for (const OsmWay &way : m_data.ways) {
            if (!way.tags.pairs.empty() && !m_drawnByRelation.contains(&way))
                addWay(way);
        }
        return std::move(m_outlines);
    }

private:
    /// A building or road that the file does not place at all could be anywhere.
    bool isInReach(const Box &bounds, const Tags &tags) const
    {
        if (bounds.isEmpty())
            return isBuildingOrRoad(tags);
        return bounds.distanceTo({}) <= m_radiusM;
    }

    void report(OsmId id, Problem::Kind kind, const Box &bounds)
    {
        m_outlines.problems.push_back({{id, kind}, bounds});
    }

    void addArea(Outline area, const Box &bounds)
    {
        const bool isHouse = isBuilding(area.tags);
        const std::size_t mostCorners = isHouse ? limits::cornersOfBuilding : limits::cornersOfArea;
        const std::size_t mostRings = isHouse ? limits::ringsOfBuilding : limits::ringsOfArea;
        const std::size_t corners = cornerCountOf(area.paths);
        if (corners <= mostCorners && area.paths.size() <= mostRings + 1) {
            area.bounds = bounds;
            m_outlines.areas.push_back(std::move(area));
            return;
        }
        const QString excess = corners > mostCorners
                                   ? QString("%1 > %2").arg(corners).arg(mostCorners)
                                   : QString("%1 > %2").arg(area.paths.size() - 1).arg(mostRings);
        m_outlines.problems.push_back({{area.id, Problem::Kind::TooComplex, excess}, bounds});
    }

    /// Such a way adds nothing, and would roof over the multipolygon's courtyards.
    bool repeatsBuilding(const OsmWay &way, const Path &ring) const
    {
        return way.tags.isSet("building") && hasOnlyKeys(way.tags, {"building", "source"})
               && m_buildingRings.contains(cornersOf(ring));
    }

    void addWay(const OsmWay &way)
    {
        const Path path = m_data.pathOf(way);
        const Box bounds = boundsOf(toLocal(path, m_projection));
        if (!isInReach(bounds, way.tags))
            return;
        const std::vector<Path> stretches = unbrokenStretches(path);
        const bool isRing = isClosed(path)
                            || (way.nodeIds.size() > 1 && way.nodeIds.front() == way.nodeIds.back()
                                && (way.nodeIds.front() != 0 || describesArea(way.tags)));
        const bool isArea = isRing && describesArea(way.tags);

        if (lacksNodes(path))
            report(way.id, Problem::Kind::MissingNode, bounds);
        else if (stretches.empty())
            report(way.id, Problem::Kind::Degenerate, bounds);
        else if (isArea && repeatsBuilding(way, path))
            report(way.id, Problem::Kind::Duplicate, bounds);
        else if (isArea)
            addArea({way.id, way.tags, stretches}, bounds);
        else if (isBuilding(way.tags))
            report(way.id, Problem::Kind::OpenRing, bounds);

        if (isArea && lacksNodes(path) && hasShore(way.tags) && !stretches.empty())
            m_outlines.shores.push_back(
                {way.id, way.tags, joinChains(stretches, Joining::AnyDirection)});
        if (!isRing || describesLine(way.tags)) {
            for (const Path &stretch : stretches)
                m_outlines.lines.push_back({way.id, way.tags, {stretch}, bounds});
        }
    }

    void addMultipolygon(const OsmRelation &relation)
    {
        const Rim rim = rimOf(relation, m_data, m_projection);
        const Tags tags = tagsOf(relation, rim);
        if (tags.pairs.size() == 1 || !isInReach(rim.bounds, tags))
            return;
        std::vector<Path> chains = joinChains(rim.stretches, Joining::AnyDirection);
        const bool isOpen = !std::ranges::all_of(chains, isClosed);
        const bool isBroken = rim.lacksMember || rim.lacksNode || isOpen || chains.empty();
        if (isBroken) {
            using enum Problem::Kind;
            report(relation.id,
                   rim.lacksMember ? MissingMember : (rim.lacksNode ? MissingNode : OpenRing),
                   rim.bounds);
        }
        // Part of a lake is still water, but part of a building is the wrong building.
        if (isBroken && isBuilding(tags))
            return;
        if (tags.pairs.size() > relation.tags.pairs.size())
            m_drawnByRelation.insert(rim.outerWays.begin(), rim.outerWays.end());

        std::vector<Path> rings;
        std::ranges::copy_if(chains, std::back_inserter(rings), isClosed);
        if (isBroken)
            rings = withoutStrayHoles(std::move(rings), rim, m_projection);
        if (rings.size() < chains.size() && hasShore(tags))
            m_outlines.shores.push_back({relation.id, tags, std::move(chains)});

        for (const Path &ring : rings) {
            if (rings.size() > 1 && tags.isSet("building") && !rim.isHole(ring))
                m_buildingRings.insert(cornersOf(ring));
        }
        if (!isBuilding(tags))
            dropFarthestHoles(rings, rim);
        if (!rings.empty())
            addArea({relation.id, tags, std::move(rings)}, rim.bounds);
    }

    /// A great lake has more islands than an area may have.
    void dropFarthestHoles(std::vector<Path> &rings, const Rim &rim) const
    {
        std::size_t corners = cornerCountOf(rings);
        const auto isWithinLimits = [&] {
            return corners <= limits::cornersOfArea && rings.size() <= limits::ringsOfArea + 1;
        };
        if (isWithinLimits())
            return;
        const auto holes = std::ranges::stable_partition(
            rings, [&](const Path &ring) { return !rim.isHole(ring); });
        std::ranges::stable_sort(holes, {}, [&](const Path &ring) {
            return length(m_projection.toLocal(ring.front()->position.toLatLon()));
        });
        for (std::size_t left = holes.size(); left > 0 && !isWithinLimits(); --left) {
            corners -= rings.back().size() - 1;
            rings.pop_back();
        }
    }

    const Dataset &m_data;
    const Projection &m_projection;
    double m_radiusM;
    std::set<const OsmWay *> m_drawnByRelation;
    std::set<std::set<Position>> m_buildingRings;
    Outlines m_outlines;
};

} // namespace

Outlines traceOutlines(const Dataset &data, const Projection &projection, double radiusM)
{
    return Tracer(data, projection, radiusM).trace();
}

} // namespace osm::reading
