#include "osm/geometry/outline.h"

#include "osm/geometry/shapes.h"

namespace osm {
namespace {

Vec2 cornerShift(Vec2 in, double inM, Vec2 out, double outM)
{
    constexpr double longestMiter = 2.5;
    const double sine = cross(in, out);
    if (std::abs(sine) > 0.4)
        return (in * outM - out * inM) / sine;
    // Edges that are nearly in line, or that meet in a spike, have no nearby crossing.
    const double miter = std::min(longestMiter, 2 / length(in + out));
    return -leftOf(normalized(in + out)) * (miter * (std::abs(inM) < std::abs(outM) ? inM : outM));
}

} // namespace

std::vector<OutlineEdge> edgesOf(const Polygon &polygon)
{
    std::vector<OutlineEdge> edges;
    const auto addRing = [&](const Ring &ring) {
        const std::size_t first = edges.size();
        const std::size_t count = ring.size();
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = (i + 1) % count;
            edges.push_back({ring[i], ring[next], first + (i + count - 1) % count, first + next});
        }
    };
    edges.reserve(polygon.outer.size());
    addRing(polygon.outer);
    std::ranges::for_each(polygon.holes, addRing);
    return edges;
}

double leftTurnDeg(Vec2 directionIn, Vec2 directionOut)
{
    return degrees(std::atan2(cross(directionIn, directionOut), dot(directionIn, directionOut)));
}

std::optional<Polygon> moveEdges(const Polygon &polygon, const std::vector<double> &distancesM)
{
    const std::vector<OutlineEdge> edges = edgesOf(polygon);
    Polygon moved = polygon;
    std::size_t index = 0;
    const auto moveRing = [&](Ring &ring) {
        for (Vec2 &corner : ring) {
            const std::size_t previous = edges[index].previous;
            corner = corner
                     + cornerShift(edges[previous].direction(), distancesM[previous],
                                   edges[index].direction(), distancesM[index]);
            ++index;
        }
    };
    moveRing(moved.outer);
    std::ranges::for_each(moved.holes, moveRing);

    bool isKept = true;
    index = 0;
    forEachEdge(moved, [&](Vec2 from, Vec2 to) {
        isKept = dot(normalized(to - from), edges[index++].direction()) > 0.5 && isKept;
    });
    const bool isPlain = polygon.holes.empty() && isConvex(polygon.outer);
    return isKept && (isPlain || shapes::isValid(moved)) ? std::optional(moved) : std::nullopt;
}

std::optional<Polygon> moveEdges(const Polygon &polygon, double distanceM)
{
    return moveEdges(polygon, std::vector(edgesOf(polygon).size(), distanceM));
}

Polygon outlineOf(const TurnedBox &box)
{
    const Vec2 along = box.axis * box.halfLengthM;
    const Vec2 across = leftOf(box.axis) * box.halfWidthM;
    return {{box.center - along - across, box.center + along - across, box.center + along + across,
             box.center - along + across},
            {}};
}

TurnedBox boxAlong(const Ring &ring, Vec2 axis)
{
    Box extent;
    for (const Vec2 corner : ring)
        extent.add({dot(corner, axis), cross(axis, corner)});
    return {axis * extent.center().x + leftOf(axis) * extent.center().y, axis, extent.size().x / 2,
            extent.size().y / 2};
}

TurnedBox tightestBox(const Ring &ring)
{
    constexpr std::size_t mostTrials = 64;
    TurnedBox best{{}, {1, 0}, Box::infinity, Box::infinity};
    for (std::size_t i = 0; i < ring.size(); i += 1 + ring.size() / mostTrials) {
        const Vec2 axis = normalized(ring[(i + 1) % ring.size()] - ring[i]);
        const TurnedBox box = boxAlong(ring, axis);
        if (axis != Vec2() && box.areaM2() < best.areaM2())
            best = box;
    }
    return best.halfLengthM >= best.halfWidthM ? best : boxAlong(ring, leftOf(best.axis));
}

Polyline pointsAlong(Vec2 from, Vec2 to, double stepM)
{
    constexpr double mostSteps = 500;
    const int steps = int(std::clamp(std::ceil(distance(from, to) / stepM), 1.0, mostSteps));
    Polyline points;
    points.reserve(steps + 1);
    for (int i = 0; i <= steps; ++i)
        points.push_back(mix(from, to, double(i) / steps));
    return points;
}

} // namespace osm
