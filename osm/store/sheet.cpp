#include "osm/store/sheet.h"

#include "osm/read/add_geometry.h"
#include "osm/store/records.h"

#include <deque>

namespace osm {

namespace {

using reading::Outline;

struct Corner {
    std::int64_t nodeId = 0;
    reading::Position position;
};

using Paths = std::vector<std::vector<Corner>>;

void writeOutlines(const std::vector<const Outline *> &outlines, RecordWriter &write)
{
    write(outlines.size());
    Paths paths;
    for (const Outline *outline : outlines) {
        paths.resize(outline->paths.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            paths[i].clear();
            for (const reading::OsmNode *node : outline->paths[i])
                paths[i].push_back({node->id.number, node->position});
        }
        write(outline->id, outline->bounds, outline->tags, paths);
    }
}

/// Calls `visit(outline, paths)`; the outline has no paths of its own yet.
template <typename Visit>
void readOutlines(RecordReader &read, const Visit &visit)
{
    std::size_t count = 0;
    read(count);
    Outline outline;
    Paths paths;
    for (; count > 0; --count) {
        read(outline.id, outline.bounds, outline.tags, paths);
        visit(outline, paths);
    }
}

} // namespace

void appendSheet(const SheetContents &contents, QByteArray &bytes)
{
    RecordWriter write(bytes);
    writeOutlines(contents.areas, write);
    writeOutlines(contents.lines, write);
    write(contents.ready.points, contents.ready.areas, contents.ready.restrictions);
}

Clip readSheet(QByteArrayView bytes, const Projection &projection)
{
    RecordReader read(bytes);
    std::deque<reading::OsmNode> nodes;
    reading::Outlines outlines;
    for (std::vector<Outline> *kept : {&outlines.areas, &outlines.lines}) {
        readOutlines(read, [&](const Outline &outline, const Paths &paths) {
            kept->push_back(outline);
            for (const std::vector<Corner> &corners : paths) {
                reading::Path &path = kept->back().paths.emplace_back();
                for (const auto &[nodeId, position] : corners)
                    path.push_back(&nodes.emplace_back(
                        reading::Element{.id = {OsmId::Type::Node, nodeId}}, position));
            }
        });
    }
    Clip clip;
    read(clip.points, clip.areas, clip.restrictions);
    if (!nodes.empty())
        addGeometry(outlines, projection, clip);
    return clip;
}

std::vector<AreaFeature> skimSheet(QByteArrayView bytes, const Projection &projection,
                                   const Box &box)
{
    RecordReader read(bytes);
    std::vector<AreaFeature> areas;
    readOutlines(read, [&](const Outline &outline, const Paths &paths) {
        if (!outline.bounds.intersects(box))
            return;
        Polygons rings;
        for (const std::vector<Corner> &corners : paths) {
            Polygon polygon;
            polygon.outer.reserve(corners.size());
            for (std::size_t i = 0; i + 1 < corners.size(); ++i)
                polygon.outer.push_back(projection.toLocal(corners[i].position.toLatLon()));
            orient(polygon);
            if (area(polygon) > 0)
                rings.push_back(std::move(polygon));
        }
        std::ranges::sort(rings, std::greater(), [](const Polygon &ring) { return area(ring); });
        Polygons outers;
        for (Polygon &ring : rings) {
            if (!contains(outers, ring.outer.front()))
                outers.push_back(std::move(ring));
        }
        if (!outers.empty())
            areas.push_back({outline.id, outline.tags, std::move(outers)});
    });
    return areas;
}

} // namespace osm
