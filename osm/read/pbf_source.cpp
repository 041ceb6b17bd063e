#include "osm/read/pbf_source.h"

#include <QFile>
#include <osmium/io/pbf_input.hpp>

namespace osm::reading {
namespace {

OsmId::Type typeOfItem(osmium::item_type type)
{
    return OsmId::Type(osmium::item_type_to_nwr_index(type));
}

void copyElement(const osmium::OSMObject &object, Element &element)
{
    element.id = {typeOfItem(object.type()), object.id()};
    element.version = int(object.version());
    element.isDeleted = object.deleted();
    element.tags.pairs.clear();
    for (const osmium::Tag &tag : object.tags())
        element.tags.pairs.emplace_back(tag.key(), tag.value());
}

void addPbfNodes(const osmium::memory::Buffer &buffer, const Sink &sink)
{
    OsmNode node;
    for (const osmium::Node &object : buffer.select<osmium::Node>()) {
        copyElement(object, node);
        node.position = {object.location().y(), object.location().x()};
        if (object.location().valid() || node.isDeleted)
            sink.add(node);
    }
}

void addPbfWays(const osmium::memory::Buffer &buffer, const Sink &sink)
{
    OsmWay way;
    for (const osmium::Way &object : buffer.select<osmium::Way>()) {
        copyElement(object, way);
        way.nodeIds.clear();
        for (const osmium::NodeRef &corner : object.nodes()) {
            way.nodeIds.push_back(corner.ref());
            if (corner.location().valid())
                sink.addCorner({corner.y(), corner.x()}, corner.ref());
        }
        sink.add(way);
    }
}

void addPbfRelations(const osmium::memory::Buffer &buffer, const Sink &sink)
{
    OsmRelation relation;
    for (const osmium::Relation &object : buffer.select<osmium::Relation>()) {
        copyElement(object, relation);
        relation.members.clear();
        for (const osmium::RelationMember &member : object.members())
            relation.members.push_back({{typeOfItem(member.type()), member.ref()}, member.role()});
        sink.add(relation);
    }
}

osmium::osm_entity_bits::type wantedTypes(const osmium::io::Header &header, const Sink &sink)
{
    namespace bits = osmium::osm_entity_bits;
    const bool waysCarryNodes = std::any_of(header.begin(), header.end(), [](const auto &option) {
        return option.second == "LocationsOnWays";
    });
    return (sink.node ? bits::node : bits::nothing)
           | (sink.way || (sink.node && waysCarryNodes) ? bits::way : bits::nothing)
           | (sink.relation ? bits::relation : bits::nothing);
}

void readPbfFile(const osmium::io::File &file, const Sink &sink, const Job &job)
{
    const osmium::io::Header header =
        osmium::io::Reader(file, osmium::osm_entity_bits::nothing).header();
    if (const osmium::Box box = header.joined_boxes(); box.valid() && sink.bounds) {
        sink.bounds({{box.bottom_left().lat(), box.bottom_left().lon()},
                     {box.top_right().lat(), box.top_right().lon()}});
    }
    osmium::io::Reader reader(file, wantedTypes(header, sink));
    while (const osmium::memory::Buffer buffer = reader.read()) {
        job.report(double(reader.offset()) / double(reader.file_size()));
        addPbfNodes(buffer, sink);
        addPbfWays(buffer, sink);
        addPbfRelations(buffer, sink);
    }
    reader.close();
}

} // namespace

void readPbf(const QString &path, const Sink &sink, const Job &job)
{
    try {
        readPbfFile(osmium::io::File(QFile::encodeName(path).toStdString(), "pbf"), sink, job);
    } catch (const Error &) {
        throw;
    } catch (const protozero::exception &error) {
        throwDamaged(error.what());
    } catch (const std::runtime_error &error) {
        throwDamaged(error.what());
    } catch (const std::logic_error &error) {
        throwDamaged(error.what());
    }
}

} // namespace osm::reading
