#include "osm/read/json_source.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace osm::reading {
namespace {

std::optional<Position> jsonPosition(const QJsonObject &object)
{
    if (!object.contains(u"lat") && !object.contains(u"lon"))
        return std::nullopt;
    const auto position =
        Position::of({object[u"lat"].toDouble(NAN), object[u"lon"].toDouble(NAN)});
    if (!position)
        throwDamaged("lat, lon");
    return position;
}

Element jsonElement(const QJsonObject &object, OsmId::Type type)
{
    if (!object[u"id"].isDouble())
        throwDamaged("an id is not a number");
    Element element{.id = {type, object[u"id"].toInteger()},
                    .version = object[u"version"].toInt(),
                    .isDeleted = !object[u"visible"].toBool(true)};
    const QJsonObject tags = object[u"tags"].toObject();
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        element.tags.pairs.emplace_back(tag.key().toStdString(),
                                        tag->toVariant().toString().toStdString());
    }
    return element;
}

std::vector<std::int64_t> jsonNodeIds(const QJsonObject &way, const Sink &sink)
{
    const QJsonArray ids = way[u"nodes"].toArray();
    const QJsonArray geometry = way[u"geometry"].toArray();
    std::vector<std::int64_t> nodeIds;
    for (qsizetype i = 0; i < std::max(ids.size(), geometry.size()); ++i) {
        const std::int64_t id = ids.at(i).toInteger();
        const auto position = jsonPosition(geometry.at(i).toObject());
        nodeIds.push_back(position ? sink.addCorner(*position, id) : id);
    }
    return nodeIds;
}

std::vector<Member> jsonMembers(const QJsonObject &relation, const Sink &sink)
{
    std::vector<Member> members;
    for (const QJsonValue value : relation[u"members"].toArray()) {
        const QJsonObject member = value.toObject();
        const auto type = typeNamed(member[u"type"].toString());
        if (!type)
            continue;
        const OsmId id{*type, member[u"ref"].toInteger()};
        members.push_back({id, member[u"role"].toString().toStdString()});
        if (type == OsmId::Type::Way && member.contains(u"geometry"))
            sink.add(OsmWay{{.id = id}, jsonNodeIds(member, sink)});
    }
    return members;
}

void addJsonObject(const QJsonObject &object, const Sink &sink)
{
    const auto type = typeNamed(object[u"type"].toString());
    if (!type)
        return;
    const Element element = jsonElement(object, *type);
    if (type == OsmId::Type::Way)
        sink.add(OsmWay{element, jsonNodeIds(object, sink)});
    else if (type == OsmId::Type::Relation)
        sink.add(OsmRelation{element, jsonMembers(object, sink)});
    else if (const auto position = jsonPosition(object); position || element.isDeleted)
        sink.add(OsmNode{element, position.value_or(Position())});
}

} // namespace

Source overpassJsonSource(const QByteArray &json)
{
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        throwDamaged(error.errorString());
    checkRemark(root[u"remark"].toString());

    return [root](const Sink &sink, const Job &job) {
        if (const QJsonObject box = root[u"bounds"].toObject(); sink.bounds && !box.isEmpty()) {
            sink.bounds({{box[u"minlat"].toDouble(), box[u"minlon"].toDouble()},
                         {box[u"maxlat"].toDouble(), box[u"maxlon"].toDouble()}});
        }
        const QJsonArray elements = root[u"elements"].toArray();
        for (qsizetype i = 0; i < elements.size(); ++i) {
            if (i % 4096 == 0)
                job.report(double(i) / elements.size());
            addJsonObject(elements[i].toObject(), sink);
        }
    };
}

} // namespace osm::reading
