#include "osm/read/clean_file.h"

#include <QFile>

#include <osmium/builder/attr.hpp>
#include <osmium/io/pbf_output.hpp>
#include <sys/mman.h>

namespace osm::reading {
namespace {

namespace attr = osmium::builder::attr;

class CleanObjects {
public:
    explicit CleanObjects(int shiftDeg) : m_shiftDeg(shiftDeg) {}

    /// A ring of a relation has no key.
    void addWay(std::int64_t id, const Path &path, const char *key = nullptr)
    {
        std::vector<osmium::object_id_type> nodeIds;
        for (const OsmNode *node : path) {
            const LatLon place = node->position.toLatLon();
            nodeIds.push_back(++m_lastNodeId);
            osmium::builder::add_node(
                nodes, attr::_id(m_lastNodeId),
                attr::_location(turnDeg(0, place.lon + m_shiftDeg), place.lat));
        }
        if (!key || key != std::string_view("line"))
            nodeIds.back() = nodeIds.front();
        if (key)
            osmium::builder::add_way(ways, attr::_id(id), attr::_nodes(nodeIds),
                                     attr::_tag(key, "yes"));
        else
            osmium::builder::add_way(ways, attr::_id(id), attr::_nodes(nodeIds));
    }

    osmium::memory::Buffer nodes{1 << 16};
    osmium::memory::Buffer ways{1 << 16};
    osmium::memory::Buffer relations{1 << 10};

private:
    int m_shiftDeg;
    std::int64_t m_lastNodeId = 0;
};

} // namespace

std::string writeCleanFile(const Outlines &outlines, int shiftDeg)
{
    CleanObjects objects(shiftDeg);
    std::int64_t id = 0;
    for (const Outline &line : outlines.lines)
        objects.addWay(++id, line.paths.front(), "line");
    for (const Outline &area : outlines.areas) {
        if (++id; area.paths.size() == 1)
            objects.addWay(id, area.paths.front(), "polygon");
    }
    for (auto areaId = std::ssize(outlines.lines); const Outline &area : outlines.areas) {
        if (++areaId; area.paths.size() == 1)
            continue;
        std::vector<attr::member_type> members;
        for (const Path &ring : area.paths) {
            objects.addWay(++id, ring);
            members.emplace_back(osmium::item_type::way, id);
        }
        osmium::builder::add_relation(objects.relations, attr::_id(areaId), attr::_members(members),
                                      attr::_tag("type", "multipolygon"),
                                      attr::_tag("polygon", "yes"));
    }
    QFile memory; // the writer takes only a path
    memory.open(memfd_create("clean", MFD_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle);
    osmium::io::Writer writer(osmium::io::File("/proc/self/fd/" + std::to_string(memory.handle()),
                                               "pbf,pbf_compression=none,add_metadata=false"),
                              osmium::io::overwrite::allow);
    writer(std::move(objects.nodes));
    writer(std::move(objects.ways));
    writer(std::move(objects.relations));
    writer.close();
    return memory.readAll().toStdString();
}

} // namespace osm::reading
