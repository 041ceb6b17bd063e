#include "osm/read/water_sides.h"

#include "osm/geometry/shapes.h"

#include <array>

namespace osm::reading {
namespace {

/// The two sides into which shores divide a frame: each crossing of a shore changes sides.
using Sides = std::array<Polygons, 2>;

constexpr double maxGapM = 300;

bool crossesOddly(const std::vector<Polyline> &lines, Vec2 from, Vec2 to)
{
    const auto isLeft = [](Vec2 point, Vec2 a, Vec2 b) { return cross(b - a, point - a) > 0; };
    bool isOdd = false;
    for (const Polyline &line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            isOdd ^= isLeft(line[i - 1], from, to) != isLeft(line[i], from, to)
                     && isLeft(from, line[i - 1], line[i]) != isLeft(to, line[i - 1], line[i]);
        }
    }
    return isOdd;
}

/// No line may end inside the frame.
Sides divide(const Box &frame, const std::vector<Polyline> &lines, const Polygons &islands)
{
    std::vector<Polyline> edges = lines;
    edges.push_back(rectangle(frame).outer);
    edges.back().push_back(frame.min);
    Sides sides;
    std::optional<Vec2> first;
    for (Polygon &face : shapes::polygonize(edges)) {
        const Vec2 inside = shapes::interiorPoint(face);
        if (!frame.contains(inside))
            continue;
        first = first.value_or(inside);
        sides[crossesOddly(lines, *first, inside)].push_back(std::move(face));
    }
    for (Polygons &side : sides)
        side = shapes::subtract(shapes::unite(side), islands);
    return sides;
}

/// The shortest step that takes a point out of the frame.
Vec2 wayOut(Vec2 point, const Box &frame)
{
    if (!frame.contains(point))
        return {};
    const Box beyond = frame.grown(1);
    return std::ranges::min({Vec2{beyond.min.x - point.x, 0}, Vec2{beyond.max.x - point.x, 0},
                             Vec2{0, beyond.min.y - point.y}, Vec2{0, beyond.max.y - point.y}},
                            {}, length<Vec2>);
}

/// `step(line)` gives the way on from the line's last point.
template <typename Step>
std::vector<Polyline> extended(std::vector<Polyline> lines, Step step)
{
    for (Polyline &line : lines) {
        Polyline backward(line.rbegin(), line.rend());
        const Vec2 last = line.back() + step(line);
        line.insert(line.begin(), backward.back() + step(backward));
        line.push_back(last);
    }
    return lines;
}

std::optional<Sides> divideAlongEdge(const Shores &shores, const Box &frame)
{
    const double toleranceM = std::min({maxGapM, frame.size().x / 4, frame.size().y / 4});
    bool endsAtEdge = true;
    const auto lines = extended(shores.open, [&](const Polyline &line) {
        const Vec2 step = wayOut(line.back(), frame);
        endsAtEdge = endsAtEdge && length(step) <= toleranceM;
        return step;
    });
    return endsAtEdge ? std::optional(divide(frame, lines, shores.islands)) : std::nullopt;
}

int countInside(const Polygons &polygons, const std::vector<Vec2> &points)
{
    const Box bounds = boundsOf(polygons);
    return int(std::ranges::count_if(
        points, [&](Vec2 point) { return bounds.contains(point) && contains(polygons, point); }));
}

/// Houseboats and piers do stand in water, but they are few and far between.
bool floodsLand(const Polygons &water, const Box &frame, const Evidence &evidence)
{
    constexpr double maxShare = 0.03;
    constexpr double maxRelativeDensity = 0.25;
    const double areaShare = area(water) / area(rectangle(frame));
    return countInside(water, evidence.dry)
           > countInside({rectangle(frame)}, evidence.dry)
                 * std::min(maxShare, areaShare * maxRelativeDensity);
}

std::optional<Polygons> sideByEvidence(const Sides &sides, const Box &frame,
                                       const Evidence &evidence)
{
    const auto score = [&](const Polygons &side) {
        if (side.empty() || floodsLand(side, frame, evidence))
            return -1;
        return countInside(side, evidence.wet);
    };
    const std::array scores{score(sides[0]), score(sides[1])};
    const bool hasEvidence = countInside({rectangle(frame)}, evidence.dry) > 0;
    if (scores[0] == scores[1] || (!hasEvidence && std::ranges::max(scores) == 0))
        return std::nullopt;
    return sides[scores[1] > scores[0]];
}

/// Each coastline in the frame must have the same side to its right.
std::optional<Polygons> sideByDirection(const Sides &sides, const Shores &shores, const Box &frame,
                                        const Evidence &evidence)
{
    constexpr double offshoreM = 0.05;
    std::array<bool, 2> isSea{};
    for (const Polyline &coast : shores.open) {
        for (const Polyline &line : shapes::keepInside(coast, {rectangle(frame)})) {
            const std::size_t i = line.size() / 2;
            const Vec2 offshore = mix(line[i - 1], line[i], 0.5)
                                  - leftOf(normalized(line[i] - line[i - 1])) * offshoreM;
            for (const int side : {0, 1})
                isSea[side] = isSea[side] || contains(sides[side], offshore);
        }
    }
    const bool isAllIslands = !isSea[0] && !isSea[1] && !shores.islands.empty();
    if ((isSea[0] == isSea[1] && !isAllIslands) || floodsLand(sides[isSea[1]], frame, evidence))
        return std::nullopt;
    return sides[isSea[1]];
}

/// A river's stretch often lacks only the short way across it, outside the frame. Closed there, it
/// keeps the part of it that lies beyond the frame.
std::optional<Polygons> closeAcross(const Shores &shores, const Box &frame,
                                    const Evidence &evidence)
{
    if (shores.open.size() != 1)
        return std::nullopt;
    const Polygon stretch{shores.open.front()};
    const Polyline gap{stretch.outer.front(), stretch.outer.back()};
    if (length(gap) > maxGapM || !shapes::isValid(stretch)
        || !shapes::keepInside(gap, {rectangle(frame)}).empty())
        return std::nullopt;
    const Polygons water = shapes::subtract({stretch}, shores.islands);
    return floodsLand(water, frame, evidence) ? std::nullopt : std::optional(water);
}

/// A great lake that the border of a country cuts ends far inside the frame.
std::optional<Polygons> closeGreatLake(const Shores &shores, const Box &frame,
                                       const Evidence &evidence)
{
    constexpr double shortestShoreM = 5000;
    if (shores.open.size() != 1 || length(shores.open.front()) < shortestShoreM)
        return std::nullopt;
    const Polygons water = shapes::subtract(shapes::repair({shores.open.front()}), shores.islands);
    return floodsLand(water, frame, evidence) ? std::nullopt : std::optional(water);
}

/// Whether the water takes up much of the horizon.
bool opensOut(const Polygon &water, const Box &frame)
{
    constexpr int bearings = 36;
    constexpr double beyondM = 5000;
    int wet = 0;
    for (int i = 0; i < bearings; ++i)
        wet += contains(water, frame.center()
                                   + directionOf(360.0 * i / bearings)
                                         * (length(frame.size()) / 2 + beyondM));
    return wet > bearings / 4;
}

/// Only an open coast says anything about what lies beyond the data, so an inlet ends near it.
Polygons withoutGuessedEnd(const Polygon &water, const Box &frame)
{
    constexpr double openShare = 0.15; // of the edge
    constexpr double widestInletM = 1500;
    constexpr double fringeM = 100;
    for (const double outM : {0, 100, 200, 400, 800, 1600}) {
        Polyline edge = rectangle(frame.grown(outM)).outer;
        edge.push_back(edge.front());
        double wetM = 0;
        for (const Polyline &stretch : shapes::keepInside(edge, {water}))
            wetM += length(stretch);
        if (wetM >= std::min(widestInletM, openShare * length(edge)))
            break;
        if (wetM > 0 && !opensOut(water, frame.grown(outM)))
            return shapes::cropToBox(water, frame.grown(outM + fringeM));
    }
    return {water};
}

} // namespace

std::optional<Polygons> closeInlandWater(const Shores &shores, const Box &frame,
                                         const Evidence &evidence)
{
    if (auto water = closeAcross(shores, frame, evidence))
        return water;
    const auto sides = divideAlongEdge(shores, frame);
    return sides ? sideByEvidence(*sides, frame, evidence)
                 : closeGreatLake(shores, frame, evidence);
}

std::optional<Polygons> closeSea(const Shores &shores, const Box &frame, const Box &reach,
                                 const Evidence &evidence)
{
    const auto onward = [&](const Polyline &line) {
        const Vec2 outward = normalized(line.back() - frame.center());
        const Vec2 heading = normalized(line.back() - line[(line.size() - 1) / 2]);
        const double farM = reach.contains(line.back()) ? length(reach.size()) : 0;
        return (dot(heading, outward) > 0.5 ? heading : outward) * farM;
    };
    const Sides wide = divide(reach, extended(shores.open, onward), shores.islands);
    if (const auto sea = sideByDirection(wide, shores, reach, evidence)) {
        Polygons kept;
        for (const Polygon &water : *sea)
            std::ranges::move(withoutGuessedEnd(water, frame), std::back_inserter(kept));
        return kept;
    }
    const auto narrow = divideAlongEdge(shores, frame);
    return narrow ? sideByDirection(*narrow, shores, frame, evidence) : std::nullopt;
}

} // namespace osm::reading
