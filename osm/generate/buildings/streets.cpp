#include "osm/generate/buildings/streets.h"

#include "osm/rules/building_type.h"

namespace osm::buildings {
namespace {

template <typename Item>
std::vector<Item> itemsIn(const Box &box, const BoxIndex &index, const std::vector<Item> &items)
{
    std::vector<Item> found;
    for (const std::uint32_t i : index.touching(box))
        found.push_back(items[i]);
    return found;
}

} // namespace

Streets::Streets(const Clip &clip, const std::vector<Road> &roads)
{
    std::vector<Box> boxes;
    for (const Road &road : roads) {
        for (std::size_t i = 1; i < road.points.size() && (!road.isTunnel || road.isBored); ++i) {
            m_segments.push_back({road.points[i - 1], road.points[i], &road});
            boxes.push_back(boundsOf(Polyline{road.points[i - 1].xy(), road.points[i].xy()})
                                .grown(road.widthM / 2));
        }
    }
    m_segmentIndex = BoxIndex(boxes);

    boxes.clear();
    for (const PointFeature &point : clip.points) {
        const bool hasShop = isShop(point.tags) && !point.tags["level"].starts_with('-');
        if (hasShop || point.tags.isSet("entrance")) {
            m_spots.push_back({point.position, hasShop});
            boxes.push_back(Box::around(point.position, 0));
        }
    }
    m_spotIndex = BoxIndex(boxes);
}

std::vector<Streets::Segment> Streets::segmentsIn(const Box &box, bool withTunnels) const
{
    std::vector<Segment> segments = itemsIn(box, m_segmentIndex, m_segments);
    std::erase_if(segments,
                  [&](const Segment &segment) { return segment.road->isTunnel && !withTunnels; });
    return segments;
}

std::vector<Streets::Spot> Streets::spotsIn(const Box &box) const
{
    return itemsIn(box, m_spotIndex, m_spots);
}

} // namespace osm::buildings
