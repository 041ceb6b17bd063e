#include "osm/model/heightfield.h"

#include <array>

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
    const Lattice &lattice;
    const std::vector<std::uint8_t> &isCorner;
    const std::function<void(const Ring &)> &visit;
    std::array<Ring, 12> &parts; ///< one for each depth

    Vec2 at(GridPoint point) const { return lattice.pointAt(point.column, point.row); }

    /// The triangle runs counterclockwise, with its right angle at `apex`.
    void descend(GridPoint from, GridPoint to, GridPoint apex, int depth)
    {
        if (parts[depth].empty())
            return;
        const GridPoint middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
        const bool isSmallest = (from.column + to.column) % 2 != 0;
        if (isSmallest || !isCorner[lattice.indexOf(middle.column, middle.row)]) {
            visit(parts[depth]);
            return;
        }
        keepLeft(parts[depth], at(middle), at(apex), parts[depth + 1]);
        descend(apex, from, middle, depth + 1);
        keepLeft(parts[depth], at(apex), at(middle), parts[depth + 1]);
        descend(to, apex, middle, depth + 1);
    }

    void cutBlock(const Ring &convex, int blockColumn, int blockRow)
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
        parts[0] = convex;
        for (int i = 0; i < 4 && !parts[0].empty(); ++i) {
            keepLeft(parts[0], at(corners[i]), at(corners[(i + 1) % 4]), parts[1]);
            std::swap(parts[0], parts[1]);
        }
        for (int i = 0; i < 4 && !parts[0].empty(); i += 2) {
            keepLeft(parts[0], at(corners[i]), at(corners[2 - i]), parts[1]);
            descend(corners[i], corners[2 - i], corners[3 - i], 1);
        }
    }
};

} // namespace

void keepLeft(const Ring &convex, Vec2 from, Vec2 to, Ring &kept)
{
    constexpr double onLine = 1e-7;
    kept.clear();
    const bool isSegment = convex.size() == 2;
    double side = cross(to - from, convex.front() - from);
    for (std::size_t i = 0; i < convex.size(); ++i) {
        if (side >= -onLine)
            kept.push_back(convex[i]);
        if (isSegment && i == 1)
            break;
        const Vec2 next = convex[i + 1 == convex.size() ? 0 : i + 1];
        const double nextSide = cross(to - from, next - from);
        if ((side > onLine && nextSide < -onLine) || (side < -onLine && nextSide > onLine))
            kept.push_back(mix(convex[i], next, side / (side - nextSide)));
        side = nextSide;
    }
    if (kept.size() < (isSegment ? 2U : 3U))
        kept.clear();
}

Lattice::Lattice(double cropRadiusM) : radiusM(cropRadiusM * 1.001 + 1), cellM(250.0 / 64)
{
    constexpr int maxCellsPerRadius = 300;
    while (radiusM / cellM > maxCellsPerRadius)
        cellM *= 2;
    cells = 2 * cellsPerBlock * int(std::ceil(radiusM / blockM()));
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
    const auto [lowest, highest] = std::ranges::minmax(m_heightsM);
    m_lowestM = lowest;
    m_highestM = highest;
}

double Heightfield::heightAt(Vec2 point) const
{
    const Vec2 place = m_lattice.placeOf(point);
    const int column = int(std::clamp(place.x, 0.0, m_lattice.cells - 1.0));
    const int row = int(std::clamp(place.y, 0.0, m_lattice.cells - 1.0));
    // Every other cell is mirrored, so that its diagonal rises too.
    const int flip = (column + row) % 2;
    const double x = flip ? column + 1 - place.x : place.x - column;
    const double y = place.y - row;
    const auto corner = [&](int right, int up) {
        return double(m_heightsM[m_lattice.indexOf(column + (right ^ flip), row + up)]);
    };
    const double apexM = x > y ? corner(1, 0) : corner(0, 1);
    return corner(0, 0) + (apexM - corner(0, 0)) * std::max(x, y)
           + (corner(1, 1) - apexM) * std::min(x, y);
}

Vec3 Heightfield::normalAt(Vec2 point) const
{
    const double stepM = m_lattice.cellM * 0.75;
    const auto fallM = [&](Vec2 step) { return heightAt(point - step) - heightAt(point + step); };
    return normalized(Vec3{fallM({stepM, 0}), fallM({0, stepM}), 2 * stepM});
}

void Heightfield::cut(const Ring &convex, const std::function<void(const Ring &)> &visit) const
{
    const Box bounds = boundsOf(convex).grown(-1e-9);
    const auto blockOf = [&](double place) {
        return int(std::clamp(place, 0.0, m_lattice.cells - 1.0)) / Lattice::cellsPerBlock;
    };
    const Vec2 from = m_lattice.placeOf(bounds.min);
    const Vec2 to = m_lattice.placeOf(bounds.max);
    thread_local std::array<Ring, 12> parts; // keeps its memory from one shape to the next
    Cutter cutter{m_lattice, m_isCorner, visit, parts};
    for (int row = blockOf(std::min(from.y, to.y)); row <= blockOf(to.y); ++row) {
        for (int column = blockOf(std::min(from.x, to.x)); column <= blockOf(to.x); ++column)
            cutter.cutBlock(convex, column, row);
    }
}

} // namespace osm
