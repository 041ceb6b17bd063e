#include "osm/geometry/box_index.h"

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(osm::Vec2, double, cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(osm::Box, osm::Vec2, min, max)

namespace osm {

struct BoxIndex::Tree {
    using Entry = std::pair<Box, std::uint32_t>;

    explicit Tree(const std::vector<Entry> &all) : entries(all) {}

    boost::geometry::index::rtree<Entry, boost::geometry::index::linear<16>> entries;
};

BoxIndex::BoxIndex(const std::vector<Box> &boxes)
{
    std::vector<Tree::Entry> entries;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].isEmpty())
            entries.emplace_back(boxes[i], i);
    }
    m_tree = std::make_shared<const Tree>(entries);
}

std::vector<std::uint32_t> BoxIndex::touching(const Box &box) const
{
    std::vector<std::uint32_t> found;
    if (box.isEmpty())
        return found;
    m_tree->entries.query(boost::geometry::index::intersects(box),
                          boost::make_function_output_iterator(
                              [&](const Tree::Entry &entry) { found.push_back(entry.second); }));
    std::ranges::sort(found);
    return found;
}

} // namespace osm
