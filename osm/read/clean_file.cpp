#include "osm/read/clean_file.h"

#include <QtEndian>
#include <numeric>
#include <osmium/io/detail/protobuf_tags.hpp>
#include <protozero/pbf_builder.hpp>
#include <span>

namespace osm::reading {
namespace {

namespace envelope = osmium::io::detail::FileFormat;
namespace schema = osmium::io::detail::OSMFormat;
using Group = protozero::pbf_builder<schema::PrimitiveGroup>;
using Numbers = std::vector<std::int64_t>;

enum Word : std::uint32_t { NoWord, YesWord, LineWord, PolygonWord, TypeWord, MultiWord };
constexpr std::array cleanWords{"", "yes", "line", "polygon", "type", "multipolygon"};

struct CleanWay {
    const Path *path;
    Word key;
    std::int64_t id;
    std::int64_t firstNodeId = 0;
};

struct CleanRelation {
    std::int64_t id;
    Numbers wayIds;
};

void appendBlob(std::string &file, const char *type, const std::string &content)
{
    std::string blob;
    protozero::pbf_builder<envelope::Blob>(blob).add_bytes(envelope::Blob::optional_bytes_raw,
                                                           content);
    std::string header;
    protozero::pbf_builder<envelope::BlobHeader> fields(header);
    fields.add_string(envelope::BlobHeader::required_string_type, type);
    fields.add_int32(envelope::BlobHeader::required_int32_datasize, std::int32_t(blob.size()));
    const qint32_be headerSize(qint32(header.size()));
    file.append(reinterpret_cast<const char *>(&headerSize), sizeof headerSize);
    file.append(header).append(blob);
}

template <typename Item, typename Write>
void appendBlocks(std::string &file, const std::vector<Item> &items, Write write)
{
    constexpr std::size_t itemsPerBlock = 1000;
    for (std::size_t first = 0; first < items.size(); first += itemsPerBlock) {
        std::string content;
        protozero::pbf_builder<schema::PrimitiveBlock> block(content);
        {
            protozero::pbf_builder<schema::StringTable> table(
                block, schema::PrimitiveBlock::required_StringTable_stringtable);
            for (const char *word : cleanWords)
                table.add_bytes(schema::StringTable::repeated_bytes_s, word);
        }
        {
            Group group(block, schema::PrimitiveBlock::repeated_PrimitiveGroup_primitivegroup);
            write(group,
                  std::span(items).subspan(first, std::min(itemsPerBlock, items.size() - first)));
        }
        appendBlob(file, "OSMData", content);
    }
}

template <typename Field>
void addDeltas(protozero::pbf_builder<Field> &message, Field field, Numbers numbers)
{
    std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
    message.add_packed_sint64(field, numbers.begin(), numbers.end());
}

template <typename Field>
void addWords(protozero::pbf_builder<Field> &message, Field field,
              const std::vector<std::uint32_t> &words)
{
    message.add_packed_uint32(field, words.begin(), words.end());
}

void writeNodes(Group &group, std::span<const CleanWay> ways, int shiftDeg)
{
    Numbers ids;
    Numbers lats;
    Numbers lons;
    for (const CleanWay &way : ways) {
        std::int64_t id = way.firstNodeId;
        for (const OsmNode *node : *way.path) {
            ids.push_back(id++);
            lats.push_back(node->position.lat);
            lons.push_back(std::llround(turnDeg(0, node->position.toLatLon().lon + shiftDeg)
                                        * Position::stepsPerDeg));
        }
    }
    using Field = schema::DenseNodes;
    protozero::pbf_builder<Field> nodes(group, schema::PrimitiveGroup::optional_DenseNodes_dense);
    addDeltas(nodes, Field::packed_sint64_id, std::move(ids));
    addDeltas(nodes, Field::packed_sint64_lat, std::move(lats));
    addDeltas(nodes, Field::packed_sint64_lon, std::move(lons));
}

void writeWays(Group &group, std::span<const CleanWay> ways)
{
    using Field = schema::Way;
    for (const CleanWay &way : ways) {
        protozero::pbf_builder<Field> message(group, schema::PrimitiveGroup::repeated_Way_ways);
        message.add_int64(Field::required_int64_id, way.id);
        if (way.key != NoWord) {
            addWords(message, Field::packed_uint32_keys, {way.key});
            addWords(message, Field::packed_uint32_vals, {YesWord});
        }
        Numbers nodeIds(way.path->size());
        std::iota(nodeIds.begin(), nodeIds.end(), way.firstNodeId);
        if (way.key != LineWord)
            nodeIds.back() = nodeIds.front();
        addDeltas(message, Field::packed_sint64_refs, std::move(nodeIds));
    }
}

void writeRelations(Group &group, std::span<const CleanRelation> relations)
{
    using Field = schema::Relation;
    constexpr std::uint32_t wayType = 1;
    for (const auto &[id, wayIds] : relations) {
        protozero::pbf_builder<Field> message(group,
                                              schema::PrimitiveGroup::repeated_Relation_relations);
        message.add_int64(Field::required_int64_id, id);
        addWords(message, Field::packed_uint32_keys, {TypeWord, PolygonWord});
        addWords(message, Field::packed_uint32_vals, {MultiWord, YesWord});
        addWords(message, Field::packed_int32_roles_sid,
                 std::vector<std::uint32_t>(wayIds.size(), NoWord));
        addDeltas(message, Field::packed_sint64_memids, wayIds);
        addWords(message, Field::packed_MemberType_types, std::vector(wayIds.size(), wayType));
    }
}

std::string cleanHeader()
{
    std::string header;
    protozero::pbf_builder<schema::HeaderBlock> fields(header);
    for (const char *feature : {"OsmSchema-V0.6", "DenseNodes"})
        fields.add_string(schema::HeaderBlock::repeated_string_required_features, feature);
    return header;
}

} // namespace

std::string writeCleanFile(const Outlines &outlines, int shiftDeg)
{
    std::vector<CleanWay> ways;
    std::vector<CleanRelation> relations;
    std::int64_t id = 0;
    auto ringId = std::int64_t(outlines.lines.size() + outlines.areas.size());
    ways.reserve(ringId);
    for (const Outline &line : outlines.lines)
        ways.push_back({&line.paths.front(), LineWord, ++id});
    for (const Outline &area : outlines.areas) {
        if (area.paths.size() == 1) {
            ways.push_back({&area.paths.front(), PolygonWord, ++id});
            continue;
        }
        relations.push_back({++id, {}});
        for (const Path &ring : area.paths) {
            ways.push_back({&ring, NoWord, ++ringId});
            relations.back().wayIds.push_back(ringId);
        }
    }
    std::ranges::sort(ways, {}, &CleanWay::id);
    std::int64_t nodeId = 1;
    for (CleanWay &way : ways)
        way.firstNodeId = std::exchange(nodeId, nodeId + std::ssize(*way.path));

    std::string file;
    appendBlob(file, "OSMHeader", cleanHeader());
    appendBlocks(file, ways, [&](Group &group, auto some) { writeNodes(group, some, shiftDeg); });
    appendBlocks(file, ways, writeWays);
    appendBlocks(file, relations, writeRelations);
    return file;
}

} // namespace osm::reading
