#include "osm/model/heightfield.h"

#include <array>
#include <bit>

namespace osm {
namespace {

struct GridPoint {
    int column = 0;
    int row = 0;
};

/// Calls `visit(middle, along)` for each point that halves a hypotenuse, which runs from
/// `middle - along` to `middle + along`. One pass takes the sides of squares 2 × `step` wide,
/// another their diagonals.
template <typename Visit>
void forEachMiddle(int cells, int step, bool isDiagonal, Visit visit)
{
    for (int row = isDiagonal ? step : 0; row <= cells; row += isDiagonal ? 2 * step : step) {
        const bool isOddRow = row / step % 2 == 1;
        for (int column = isOddRow == isDiagonal ? step : 0; column <= cells; column += 2 * step) {
            const bool isRising = (column / (2 * step) + row / (2 * step)) % 2 == 0;
            const GridPoint side = isOddRow ? GridPoint{0, step} : GridPoint{step, 0};
            visit(GridPoint{column, row},
                  isDiagonal ? GridPoint{step, isRising ? step : -step} : side);
        }
    }
}

/// Hands a shape down the tree of triangles.
struct Cutter {
    /// Four for a block's sides, then one for each halving down to half a cell.
    using Splitters =
        std::array<Splitter, 4 + 2 * std::bit_width(unsigned{Lattice::cellsPerBlock}) - 1>;

    const Lattice &lattice;
    const std::vector<std::uint8_t> &isCorner;
    const std::function<void(ConvexView)> &visit;
    Splitters &splitters;

    Vec2 at(GridPoint point) const { return lattice.pointAt(point.column, point.row); }

    /// The triangle runs counterclockwise, with its right angle at `apex`.
    void descend(ConvexView part, GridPoint from, GridPoint to, GridPoint apex, int depth)
    {
        const GridPoint middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
        const bool isSmallest = (from.column + to.column) % 2 != 0;
        if (isSmallest || !isCorner[lattice.indexOf(middle.column, middle.row)]) {
            visit(part);
            return;
        }
        const auto [left, right] = splitters[depth].split(part, at(middle), at(apex));
        if (!left.empty())
            descend(left, apex, from, middle, depth + 1);
        if (!right.empty())
            descend(right, to, apex, middle, depth + 1);
    }

    void cutBlock(ConvexView convex, int blockColumn, int blockRow)
    {
        constexpr int size = Lattice::cellsPerBlock;
        const int column = blockColumn * size;
        const int row = blockRow * size;
        std::array<GridPoint, 4> corners{{{column, row},
                                          {column + size, row},
                                          {column + size, row + size},
                                          {column, row + size}}};
        if ((blockColumn + blockRow) % 2 != 0)
            std::ranges::rotate(corners, corners.begin() + 1);
        for (int i = 0; i < 4; ++i)
            convex = splitters[i].split(convex, at(corners[i]), at(corners[(i + 1) % 4])).left;
        const auto [left, right] = splitters[4].split(convex, at(corners[0]), at(corners[2]));
        if (!left.empty())
            descend(left, corners[0], corners[2], corners[3], 5);
        if (!right.empty())
            descend(right, corners[2], corners[0], corners[1], 5);
    }
};

} // namespace

Lattice::Lattice(const Box &square)
    : origin(Vec2{std::floor(square.min.x / blockM()) - 1, std::floor(square.min.y / blockM()) - 1}
             * blockM())
{
    const Vec2 reach = square.max - origin;
    cells = cellsPerBlock * (int(std::ceil(std::max(reach.x, reach.y) / blockM())) + 1);
}

Heightfield::Heightfield(const Lattice &lattice, std::vector<float> heightsM,
                         const std::vector<float> &tolerancesM)
    : m_lattice(lattice), m_heightsM(std::move(heightsM)), m_isCorner(lattice.size())
{
    const auto index = [&](GridPoint p) { return lattice.indexOf(p.column, p.row); };
    const auto chordM = [&](GridPoint p, GridPoint along) {
        return (m_heightsM[index({p.column - along.column, p.row - along.row})]
                + m_heightsM[index({p.column + along.column, p.row + along.row})])
               / 2;
    };
    const auto keepCorner = [&](GridPoint p) {
        if (std::min(p.column, p.row) >= 0 && std::max(p.column, p.row) <= lattice.cells)
            m_isCorner[index(p)] = true;
    };
    // From fine to coarse: a point that is needed also needs the apexes on both sides of it.
    const auto choose = [&](GridPoint p, GridPoint along) {
        const std::size_t i = index(p);
        if (!m_isCorner[i] && std::abs(m_heightsM[i] - chordM(p, along)) <= tolerancesM[i])
            return;
        m_isCorner[i] = true;
        keepCorner({p.column - along.row, p.row + along.column});
        keepCorner({p.column + along.row, p.row - along.column});
    };
    // From coarse to fine: the other points move onto the triangles, where heightAt() reads them.
    const auto settle = [&](GridPoint p, GridPoint along) {
        if (!m_isCorner[index(p)])
            m_heightsM[index(p)] = chordM(p, along);
    };
    for (int step = 1; step < Lattice::cellsPerBlock; step *= 2) {
        forEachMiddle(lattice.cells, step, false, choose);
        forEachMiddle(lattice.cells, step, true, choose);
    }
    for (int step = Lattice::cellsPerBlock / 2; step >= 1; step /= 2) {
        forEachMiddle(lattice.cells, step, true, settle);
        forEachMiddle(lattice.cells, step, false, settle);
    }
}

inline double Heightfield::heightAtPlace(Vec2 place) const
{
    const int column = std::clamp(int(place.x), 0, m_lattice.cells - 1);
    const int row = std::clamp(int(place.y), 0, m_lattice.cells - 1);
    // Every other cell is mirrored, so that its diagonal rises too. Arithmetic picks the triangle,
    // because a branch would be mispredicted half the time.
    const int flip = (column + row) % 2;
    const double x = (place.x - (column + flip)) * (1 - 2 * flip);
    const double y = place.y - row;
    const auto corner = [&](int right, int up) {
        return double(m_heightsM[m_lattice.indexOf(column + (right ^ flip), row + up)]);
    };
    const int isBelow = x > y;
    const double apexM = corner(isBelow, 1 - isBelow);
    const double apart = std::abs(x - y);
    return corner(0, 0) + (apexM - corner(0, 0)) * apart
           + (corner(1, 1) - corner(0, 0)) * (x + y - apart) / 2;
}

double Heightfield::heightAt(Vec2 point) const
{
    return heightAtPlace(m_lattice.placeOf(point));
}

Vec3 Heightfield::normalAt(Vec2 point) const
{
    constexpr double stepCells = 0.75;
    const Vec2 place = m_lattice.placeOf(point);
    const auto fallM = [&](Vec2 step) {
        return heightAtPlace(place - step) - heightAtPlace(place + step);
    };
    return normalized(
        Vec3{fallM({stepCells, 0}), fallM({0, stepCells}), 2 * stepCells * m_lattice.cellM});
}

void Heightfield::cut(ConvexView convex, const std::function<void(ConvexView)> &visit) const
{
    const Box bounds = boundsOf(convex).grown(-1e-9);
    const auto blockOf = [&](double place) {
        return int(std::clamp(place, 0.0, m_lattice.cells - 1.0)) / Lattice::cellsPerBlock;
    };
    const Vec2 from = m_lattice.placeOf(bounds.min);
    const Vec2 to = m_lattice.placeOf(bounds.max);
    thread_local Cutter::Splitters splitters; // keep their memory from one shape to the next
    Cutter cutter{m_lattice, m_isCorner, visit, splitters};
    for (int row = blockOf(std::min(from.y, to.y)); row <= blockOf(to.y); ++row) {
        for (int column = blockOf(std::min(from.x, to.x)); column <= blockOf(to.x); ++column)
            cutter.cutBlock(convex, column, row);
    }
}

} // namespace osm
