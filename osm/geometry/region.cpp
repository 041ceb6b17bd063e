#include "osm/geometry/region.h"

#include <numeric>

namespace osm {
namespace {

constexpr double regionCellM = 12;

/// Keeps the cells' centers off outlines with round coordinates.
constexpr Vec2 regionShift{0.3183099, 0.5772157};

std::vector<const Polygon *> addressesOf(const Polygons &polygons)
{
    std::vector<const Polygon *> addresses;
    addresses.reserve(polygons.size());
    for (const Polygon &polygon : polygons)
        addresses.push_back(&polygon);
    return addresses;
}

} // namespace

double crossingFraction(Vec2 from, Vec2 to, Vec2 otherFrom, Vec2 otherTo)
{
    const double before = cross(otherTo - otherFrom, from - otherFrom);
    const double after = cross(otherTo - otherFrom, to - otherFrom);
    const bool crosses =
        (before > 0) != (after > 0)
        && (cross(to - from, otherFrom - from) > 0) != (cross(to - from, otherTo - from) > 0);
    return crosses ? before / (before - after) : Box::infinity;
}

int Region::columnOf(double x) const
{
    return int(std::clamp((x - m_origin.x) / regionCellM, 0.0, m_columns - 1.0));
}

int Region::rowOf(double y) const
{
    return int(std::clamp((y - m_origin.y) / regionCellM, 0.0, m_rows - 1.0));
}

Vec2 Region::centerOf(int column, int row) const
{
    return m_origin + Vec2{column + 0.5, row + 0.5} * regionCellM;
}

template <typename Visit>
void Region::forEachCell(const Segment &segment, Visit visit) const
{
    const auto [from, to] = segment;
    const Vec2 along = to - from;
    const double reach = (std::abs(along.x) + std::abs(along.y)) * regionCellM * 0.501;
    const int top = rowOf(std::max(from.y, to.y));
    const int right = columnOf(std::max(from.x, to.x));
    for (int row = rowOf(std::min(from.y, to.y)); row <= top; ++row) {
        for (int column = columnOf(std::min(from.x, to.x)); column <= right; ++column) {
            if (std::abs(cross(along, centerOf(column, row) - from)) <= reach)
                visit(row * m_columns + column);
        }
    }
}

template <typename Test>
bool Region::anySegment(const Box &box, Test test) const
{
    const int left = columnOf(box.min.x);
    const int right = columnOf(box.max.x);
    for (int row = rowOf(box.min.y), top = rowOf(box.max.y); row <= top; ++row) {
        if (std::any_of(m_segments.begin() + m_starts[row * m_columns + left],
                        m_segments.begin() + m_starts[row * m_columns + right + 1], test))
            return true;
    }
    return false;
}

Region::Region(const Polygons &polygons, const Box &bounds) : Region(addressesOf(polygons), bounds)
{
}

Region::Region(const std::vector<const Polygon *> &polygons, const Box &bounds)
    : m_origin(bounds.min - regionShift),
      m_columns(int(bounds.size().x / regionCellM) + 2),
      m_rows(int(bounds.size().y / regionCellM) + 2),
      m_windings(std::size_t(m_columns) * m_rows),
      m_starts(m_windings.size() + 1)
{
    std::vector<Segment> segments;
    for (const Polygon *polygon : polygons)
        forEachEdge(*polygon, [&](Vec2 from, Vec2 to) { segments.push_back({from, to}); });
    for (const Segment &segment : segments)
        forEachCell(segment, [&](int cell) { ++m_starts[cell]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_segments.resize(m_starts.back());
    for (const Segment &segment : segments)
        forEachCell(segment, [&](int cell) { m_segments[--m_starts[cell]] = segment; });
    countWindings(segments);
}

void Region::countWindings(const std::vector<Segment> &segments)
{
    for (const auto &[from, to] : segments) {
        const int top = rowOf(std::max(from.y, to.y));
        for (int row = rowOf(std::min(from.y, to.y)); row <= top; ++row) {
            const double y = centerOf(0, row).y;
            if ((from.y > y) == (to.y > y))
                continue;
            const double x = mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            const double next = std::max(0.0, std::ceil((x - m_origin.x) / regionCellM - 0.5));
            if (next < m_columns)
                m_windings[row * m_columns + int(next)] += to.y < from.y ? 1 : -1;
        }
    }
    for (auto row = m_windings.begin(); row != m_windings.end(); row += m_columns)
        std::partial_sum(row, row + m_columns, row);
}

bool Region::contains(Vec2 point) const
{
    const int column = columnOf(point.x);
    const int row = rowOf(point.y);
    const int cell = row * m_columns + column;
    const Vec2 center = centerOf(column, row);
    int winding = m_windings[cell];
    for (std::uint32_t i = m_starts[cell]; i < m_starts[cell + 1]; ++i) {
        const auto [from, to] = m_segments[i];
        if (crossingFraction(center, point, from, to) <= 1)
            winding += cross(to - from, point - from) > 0 ? 1 : -1;
    }
    return winding > 0;
}

bool Region::isNear(Vec2 point, double marginM) const
{
    return contains(point) || anySegment(Box::around(point, marginM), [&](const Segment &segment) {
               return distanceToSegment(point, segment.from, segment.to) <= marginM;
           });
}

bool Region::mayTouch(const Box &box) const
{
    return contains(box.center()) || anySegment(box, [&](const Segment &segment) {
               Box bounds{segment.from, segment.from};
               bounds.add(segment.to);
               return bounds.intersects(box);
           });
}

double Region::freeDistanceM(Vec2 from, Vec2 direction, double maxM) const
{
    const Vec2 to = from + direction * maxM;
    Box bounds{from, from};
    bounds.add(to);
    double nearest = 1;
    anySegment(bounds, [&](const Segment &segment) {
        nearest = std::min(nearest, crossingFraction(from, to, segment.from, segment.to));
        return false;
    });
    return nearest * maxM;
}

} // namespace osm
