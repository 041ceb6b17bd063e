#pragma once

#include "osm/geometry/splitter.h"

#include <cstdint>
#include <functional>

namespace osm {

/// A square grid of points around a square, row by row from the southwest, in whole blocks.
struct Lattice {
    static constexpr int cellsPerBlock = 16;

    static constexpr double cellM = 250.0 / 64;

    /// It reaches at least a block beyond the square, and lies on the same grid as all others.
    explicit Lattice(const Box &square);

    static double blockM() { return cellM * cellsPerBlock; }
    std::size_t size() const { return std::size_t(cells + 1) * (cells + 1); }
    std::size_t indexOf(int column, int row) const
    {
        return std::size_t(row) * (cells + 1) + column;
    }
    Vec2 pointAt(int column, int row) const
    {
        return origin + Vec2{double(column), double(row)} * cellM;
    }

    /// In cells from the southwest corner.
    Vec2 placeOf(Vec2 point) const { return (point - origin) / cellM; }

    /// Calls `visit(index, point)` for the points within the box.
    template <typename Visit>
    void forEachPoint(const Box &box, Visit visit) const
    {
        const Vec2 from = placeOf(box.min);
        const Vec2 to = placeOf(box.max);
        const auto first = [&](double at) {
            return int(std::clamp(std::ceil(at), 0.0, cells + 1.0));
        };
        const auto last = [&](double at) {
            return int(std::clamp(std::floor(at), -1.0, 1.0 * cells));
        };
        for (int row = first(from.y), top = last(to.y); row <= top; ++row) {
            for (int column = first(from.x), right = last(to.x); column <= right; ++column)
                visit(indexOf(column, row), pointAt(column, row));
        }
    }

    Vec2 origin;
    int cells = 0; ///< along one side
};

/// Ground made of right triangles. Each block is halved again and again, only as far as its relief
/// needs, and neighbors always meet at their corners, so there are no cracks.
class Heightfield {
public:
    /// Takes a height, and how far it may be missed, for each point of the lattice.
    Heightfield(const Lattice &lattice, std::vector<float> heightsM,
                const std::vector<float> &tolerancesM);

    const Lattice &lattice() const { return m_lattice; }
    bool covers(Vec2 point) const
    {
        return Box{m_lattice.origin, m_lattice.pointAt(m_lattice.cells, m_lattice.cells)}.contains(
            point);
    }
    double heightAt(Vec2 point) const;

    /// Smooth across the triangles.
    Vec3 normalAt(Vec2 point) const;

    /// Cuts a convex ring into parts that each lie on one triangle. `visit` must not cut in turn.
    void cut(ConvexView convex, const std::function<void(ConvexView part)> &visit) const;

private:
    double heightAtPlace(Vec2 place) const;

    Lattice m_lattice;
    std::vector<float> m_heightsM;
    std::vector<std::uint8_t> m_isCorner;
};

} // namespace osm
