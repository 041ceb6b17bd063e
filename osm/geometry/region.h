#pragma once

#include "osm/geometry/polygon.h"

#include <cstdint>

namespace osm {

/// Polygons on a grid, for very many questions about single points. They may overlap. Safe to ask
/// from any thread.
class Region {
public:
    /// Answers hold within `bounds`.
    Region(const std::vector<const Polygon *> &polygons, const Box &bounds);
    Region(const Polygons &polygons, const Box &bounds);

    bool contains(Vec2 point) const;

    /// Inside, or at most `marginM` from an outline.
    bool isNear(Vec2 point, double marginM) const;

    /// False only if nothing of the region is in the box.
    bool mayTouch(const Box &box) const;

    /// How far a ray gets before it meets an outline, at most `maxM`.
    double freeDistanceM(Vec2 from, Vec2 direction, double maxM) const;

private:
    struct Segment {
        Vec2 from;
        Vec2 to;
    };

    int columnOf(double x) const;
    int rowOf(double y) const;
    Vec2 centerOf(int column, int row) const;
    template <typename Visit>
    void forEachCell(const Segment &segment, Visit visit) const;
    template <typename Test>
    bool anySegment(const Box &box, Test test) const;
    void countWindings(const std::vector<Segment> &segments);

    Vec2 m_origin;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<int> m_windings;         ///< how many polygons hold each cell's center
    std::vector<std::uint32_t> m_starts; ///< of each cell's segments
    std::vector<Segment> m_segments;
};

/// Where two segments cross, as a fraction of the first; infinity if they do not.
double crossingFraction(Vec2 from, Vec2 to, Vec2 otherFrom, Vec2 otherTo);

} // namespace osm
