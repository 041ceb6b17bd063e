#include "osm/generate/ground/grading.h"

#include "osm/base/parallel.h"
#include "osm/geometry/region.h"
#include "osm/model/heightfield.h"

namespace osm {
namespace {

constexpr float wildToleranceM = 0.5F;
constexpr float gradedToleranceM = 0.09F;

constexpr int bandCount = 8;

/// A line that draws the ground beside it to its own height.
struct Grade {
    Edge line;
    double halfWidthM = 0; ///< of what must be level
    double blendM = 0;     ///< the width of the slope beside it
};

struct Earthworks {
    Lattice lattice;
    std::vector<float> heightsM;
    std::vector<float> tolerancesM;
};

/// Whole rows of the lattice that no other band has, so that bands can be graded side by side.
Box bandOf(const Lattice &lattice, int band)
{
    const auto firstRow = [&](int i) { return (lattice.cells + 1) * i / bandCount; };
    return Box{lattice.pointAt(0, firstRow(band)),
               lattice.pointAt(lattice.cells, firstRow(band + 1) - 1)}
        .grown(lattice.cellM / 4);
}

/// Calls `visit(index, heightM, distanceM)` for the lattice points near a line, in the rows
/// `within` a band. Just past its ends, the line goes on at its own gradient, so that an even slope
/// is graded evenly.
template <typename Visit>
void forEachBeside(const Lattice &lattice, const Edge &line, double reachM, const Box &within,
                   Visit visit)
{
    const Vec2 from = line.from.xy();
    Box bounds{from, from};
    bounds.add(line.to.xy());
    bounds = bounds.grown(reachM);
    bounds.min.y = std::max(bounds.min.y, within.min.y);
    bounds.max.y = std::min(bounds.max.y, within.max.y);
    if (bounds.min.y > bounds.max.y || bounds.max.x < within.min.x || bounds.min.x > within.max.x)
        return;
    const double lengthM = distance(from, line.to.xy());
    if (lengthM < 0.01)
        return;
    const Vec2 along = (line.to.xy() - from) / lengthM;
    const double gradient = (line.to.z - line.from.z) / lengthM;
    const double overrunM = std::min(2 * lengthM, 10.0);
    lattice.forEachPoint(bounds, [&](std::size_t index, Vec2 point) {
        const double alongM = dot(point - from, along);
        const Vec2 offset = point - (from + along * std::clamp(alongM, 0.0, lengthM));
        if (dot(offset, offset) < reachM * reachM)
            visit(index, line.from.z + gradient * std::clamp(alongM, -overrunM, lengthM + overrunM),
                  length(offset));
    });
}

/// Where grades compete, the nearest counts most.
void applyGrades(const std::vector<Grade> &grades, bool onlyCuts, const Box &band,
                 Earthworks &works)
{
    struct Pull {
        float sumM = 0; ///< of the changes in height, weighted
        float weight = 0;
        float strength = 0;
    };
    const int firstRow = int(std::ceil(works.lattice.placeOf(band.min).y));
    const std::size_t first = works.lattice.indexOf(0, firstRow);
    std::vector<Pull> pulls(works.lattice.indexOf(0, int(works.lattice.placeOf(band.max).y) + 1)
                            - first);
    for (const auto &[line, halfWidthM, blendM] : grades) {
        // Every corner of a triangle under the line's width must be level with it.
        const double coreM = halfWidthM + works.lattice.cellM * 1.2;
        const auto pull = [&](std::size_t i, double heightM, double distanceM) {
            const double strength = 1 - smoothstep(coreM, coreM + blendM, distanceM);
            const double gapM = std::max(0.0, distanceM - halfWidthM) + 1 + distanceM / 8;
            const double weight = strength / (gapM * gapM * gapM * gapM);
            pulls[i - first].sumM += float((heightM - works.heightsM[i]) * weight);
            pulls[i - first].weight += float(weight);
            pulls[i - first].strength = std::max(pulls[i - first].strength, float(strength));
            if (distanceM < halfWidthM + works.lattice.cellM / 2 && !onlyCuts)
                works.tolerancesM[i] = gradedToleranceM;
        };
        forEachBeside(works.lattice, line, coreM + blendM, band, pull);
    }
    for (std::size_t i = 0; i < pulls.size(); ++i) {
        const auto [sumM, weight, strength] = pulls[i];
        if (weight > 0 && (!onlyCuts || sumM < 0))
            works.heightsM[first + i] += sumM / weight * strength;
    }
}

template <typename Test>
std::vector<Grade> gradesOfWays(const Ways &ways, Test isWanted)
{
    constexpr double slopeWidthM = 9;
    std::vector<Grade> grades;
    for (const Way &way : ways) {
        for (std::size_t i = 1; !way.isTunnel && isWanted(way) && i < way.points.size(); ++i)
            grades.push_back({{way.points[i - 1].position(), way.points[i].position()},
                              way.widthM / 2,
                              slopeWidthM});
    }
    return grades;
}

void levelStillWater(const Water &water, Earthworks &works)
{
    constexpr double aboveWaterM = 0.5;
    const Box bounds = boundsOf(water.outline.outer);
    const Region region({&water.outline}, bounds);
    works.lattice.forEachPoint(bounds, [&](std::size_t i, Vec2 point) {
        if (region.contains(point))
            works.heightsM[i] = float(water.levelM + aboveWaterM);
    });
}

std::vector<Grade> gradesOfBanks(const Cell &cell)
{
    constexpr double slopeWidthM = 14;

    std::vector<Grade> grades;
    for (const auto &[from, to, kind, stepM] : cell.shores) {
        if (kind == Shore::Kind::Bank)
            grades.push_back({{from + Vec3{0, 0, stepM}, to + Vec3{0, 0, stepM}}, 0, slopeWidthM});
    }
    return grades;
}

void keepBanksDry(const Cell &cell, const Box &band, Earthworks &works)
{
    for (const auto &[from, to, kind, stepM] : cell.shores) {
        const auto raise = [&](std::size_t i, double levelM, double) {
            works.heightsM[i] = std::max(works.heightsM[i], float(levelM + stepM / 2));
        };
        if (kind == Shore::Kind::Bank)
            forEachBeside(works.lattice, {from, to}, works.lattice.cellM * 1.5, band, raise);
    }
}

Earthworks untouchedLand(const Cell &cell)
{
    const Lattice lattice(cell.square);
    Earthworks works{lattice, std::vector<float>(lattice.size()),
                     std::vector(lattice.size(), wildToleranceM)};
    parallelFor(lattice.cells + 1, [&](std::size_t row) {
        for (int column = 0; column <= lattice.cells; ++column)
            works.heightsM[lattice.indexOf(column, row)] =
                float(cell.terrain.heightAt(lattice.pointAt(column, row)));
    });
    return works;
}

} // namespace

Terrain gradeTerrain(const Cell &cell, const Ways &ways)
{
    Earthworks works = untouchedLand(cell);

    const auto isBridge = [](const Way &way) { return way.isBridge; };
    const auto isWidePath = [](const Way &way) {
        return !way.isBridge && way.kind == WayKind::Path && way.widthM > 2.3
               && way.roadClass != RoadClass::Steps;
    };
    const auto isMain = [](const Way &way) { return !way.isBridge && way.kind != WayKind::Path; };
    for (const Water &water : cell.waters) {
        if (water.courses.empty())
            levelStillWater(water, works);
    }
    const std::vector<Grade> banks = gradesOfBanks(cell);
    const std::vector<Grade> bridges = gradesOfWays(ways, isBridge);
    const std::vector<Grade> paths = gradesOfWays(ways, isWidePath);
    const std::vector<Grade> streets = gradesOfWays(ways, isMain);
    parallelFor(bandCount, [&](std::size_t i) {
        const Box band = bandOf(works.lattice, int(i));
        applyGrades(banks, false, band, works);
        applyGrades(bridges, true, band, works);
        applyGrades(paths, false, band, works);
        applyGrades(streets, false, band, works);
        keepBanksDry(cell, band, works);
    });
    // Every point of the border is a corner, so that neighbors meet whatever each would choose.
    forEachEdge(rectangle(cell.square), [&](Vec2 from, Vec2 to) {
        works.lattice.forEachPoint(boundsOf(std::array{from, to}).grown(0.01),
                                   [&](std::size_t i, Vec2) { works.tolerancesM[i] = -1; });
    });
    return cell.terrain.graded(std::make_shared<const Heightfield>(
        works.lattice, std::move(works.heightsM), works.tolerancesM));
}

} // namespace osm
