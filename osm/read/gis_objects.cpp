#include "osm/read/gis_objects.h"

#include <QCoreApplication>
#include <ogr_geometry.h>

namespace osm::reading {
namespace {

Position positionOfPoint(const OGRPoint &point)
{
    // Some tools go on past 180° rather than jump.
    const double lon = std::abs(point.getX()) <= 360 ? turnDeg(0, point.getX()) : point.getX();
    const auto position = Position::of({point.getY(), lon});
    if (!position)
        throwUnknownCoordinates();
    return *position;
}

void collectParts(const OGRGeometry &geometry, std::vector<const OGRGeometry *> &parts)
{
    if (const auto *collection = dynamic_cast<const OGRGeometryCollection *>(&geometry)) {
        for (const OGRGeometry *part : *collection)
            collectParts(*part, parts);
    } else if (!geometry.IsEmpty()) {
        parts.push_back(&geometry);
    }
}

/// Such a feature only repeats its members, which are in the file themselves.
bool isGrouping(const Element &element, const OGRGeometry &geometry)
{
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (type == wkbPolygon || type == wkbMultiPolygon)
        return element.tags["type"] == "boundary";
    return element.id.type == OsmId::Type::Relation
           || element.tags.isAnyOf("type", {"route", "multilinestring"})
           || (type == wkbGeometryCollection && element.tags.has("type"));
}

} // namespace

void throwUnknownCoordinates()
{
    throw Error(QCoreApplication::translate(
        "osm", "The coordinates are not degrees, and the file names no usable coordinate system. "
               "Export it again as WGS 84 (EPSG:4326)."));
}

void GisObjects::add(const Element &element, const OGRGeometry &geometry)
{
    if (isGrouping(element, geometry))
        return;
    std::vector<const OGRGeometry *> parts;
    collectParts(geometry, parts);
    std::vector<std::pair<const OGRSimpleCurve *, bool>> rings;
    for (const OGRGeometry *part : parts) {
        Element piece = element;
        if (part != parts.front())
            piece.id = spareId();
        if (const auto *polygon = dynamic_cast<const OGRPolygon *>(part)) {
            for (const OGRLinearRing *ring : *polygon)
                rings.emplace_back(ring, ring == polygon->getExteriorRing());
        } else if (const auto *line = dynamic_cast<const OGRSimpleCurve *>(part)) {
            addLine(std::move(piece), *line, false);
        } else if (const auto *point = dynamic_cast<const OGRPoint *>(part)) {
            if (element.id.type != OsmId::Type::Way)
                m_sink.add(OsmNode{std::move(piece), positionOfPoint(*point)});
        }
    }
    if (rings.size() == 1 && element.id.type != OsmId::Type::Relation)
        addLine(element, *rings.front().first, true);
    else if (!rings.empty())
        addRings(element, rings);
}

void GisObjects::addLine(Element element, const OGRSimpleCurve &line, bool isPolygon)
{
    element.id = claim(element.id, isPolygon, line);
    m_sink.add(OsmWay{std::move(element), addCorners(line), isPolygon});
}

void GisObjects::addRings(Element element,
                          const std::vector<std::pair<const OGRSimpleCurve *, bool>> &rings)
{
    element.id = claim(element.id, true, *rings.front().first);
    OsmRelation relation{std::move(element)};
    std::erase_if(relation.tags.pairs, [](const auto &tag) { return tag.first == "type"; });
    relation.tags.pairs.emplace_back("type", "multipolygon");
    for (const auto &[ring, isOuter] : rings) {
        const OsmWay way{{.id = spareId()}, addCorners(*ring)};
        m_sink.add(way);
        relation.members.push_back({way.id, isOuter ? "outer" : "inner"});
    }
    m_sink.add(relation);
}

std::vector<std::int64_t> GisObjects::addCorners(const OGRSimpleCurve &line) const
{
    std::vector<std::int64_t> ids;
    for (const OGRPoint &point : line)
        ids.push_back(m_sink.addCorner(positionOfPoint(point)));
    const bool isRing = dynamic_cast<const OGRLinearRing *>(&line);
    if (isRing && !ids.empty() && ids.front() != ids.back())
        ids.push_back(ids.front());
    return ids;
}

OsmId GisObjects::spareId()
{
    return {OsmId::Type::Feature, --m_spareNumber};
}

OsmId GisObjects::claim(OsmId id, bool isPolygon, const OGRSimpleCurve &line)
{
    if (id.type == OsmId::Type::Feature)
        return id;
    std::size_t hash = 0;
    for (const OGRPoint &point : line)
        hash = qHashMulti(hash, point.getX(), point.getY());
    const auto claimed = m_shapeHashes.try_emplace({id, isPolygon}, hash).first;
    return claimed->second == hash ? id : spareId();
}

} // namespace osm::reading
