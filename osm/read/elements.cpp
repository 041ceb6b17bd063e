#include "osm/read/elements.h"

#include "osm/read/read_limits.h"

#include <QCoreApplication>

namespace osm::reading {

std::optional<Position> Position::of(LatLon place)
{
    if (std::abs(place.lat) <= 90 && std::abs(place.lon) <= 180) {
        return Position{std::int32_t(std::lround(place.lat * stepsPerDeg)),
                        std::int32_t(std::lround(place.lon * stepsPerDeg))};
    }
    return std::nullopt;
}

std::int64_t Position::madeUpId() const
{
    const std::int64_t row = lat + std::int64_t(91 * stepsPerDeg);
    return -(row << 32 | std::uint32_t(lon));
}

bool isUseful(const OsmRelation &relation)
{
    return relation.tags["type"] == "multipolygon"
           || relation.tags["type"].starts_with("restriction");
}

void Sink::add(const OsmNode &element) const
{
    checkTagCount(element.tags);
    if (node)
        node(element);
}

void Sink::add(const OsmWay &element) const
{
    checkTagCount(element.tags);
    if (way)
        way(element);
}

void Sink::add(const OsmRelation &element) const
{
    checkTagCount(element.tags);
    if (relation)
        relation(element);
}

void Sink::add(const Problem &skipped) const
{
    if (problem)
        problem(skipped);
}

std::int64_t Sink::addCorner(Position position, std::int64_t id) const
{
    const OsmNode corner{{.id = {OsmId::Type::Node, id ? id : position.madeUpId()}}, position};
    add(corner);
    return corner.id.number;
}

std::optional<OsmId::Type> typeNamed(QStringView name)
{
    if (name == u"node")
        return OsmId::Type::Node;
    if (name == u"way")
        return OsmId::Type::Way;
    if (name == u"relation")
        return OsmId::Type::Relation;
    return std::nullopt;
}

void checkRemark(const QString &remark)
{
    if (!remark.contains("runtime error"))
        return;
    const QString cause =
        remark.contains("timed out")
            ? QCoreApplication::translate("osm", "The download timed out and is incomplete (%1).")
            : QCoreApplication::translate("osm", "The download failed and is incomplete (%1).");
    throw Error(cause.arg(remark.simplified().left(200)));
}

void checkTagCount(const Tags &tags)
{
    if (tags.pairs.size() > limits::tagsOfObject)
        throw Error(
            QCoreApplication::translate("osm", "One object has more than the limit of %L1 tags.")
                .arg(limits::tagsOfObject));
}

} // namespace osm::reading
