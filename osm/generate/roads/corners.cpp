#include "osm/generate/roads/corners.h"

#include <optional>

namespace osm {
namespace {

/// One side of a street, for as long as it leaves a junction in a straight line.
struct StreetSide {
    Vec2 start;
    Vec2 direction;
    double lengthM = 0;
};

StreetSide sideOf(const WayGraph &graph, const Arm &arm, double leftSign)
{
    constexpr double longestM = 25;
    constexpr double toleranceM = 0.25;
    constexpr double beyondEndM = 3;
    const Way &way = *arm.way;
    const Vec2 outward = leftOf(arm.direction()) * leftSign;
    const auto edgeAt = [&](std::size_t i) {
        return way.points[i].at + outward * halfWidthAt(graph, way, i);
    };
    const Vec2 start = edgeAt(arm.point);
    StreetSide side{start, normalized(edgeAt(arm.point + arm.step) - start)};
    std::size_t i = arm.point + arm.step; // wraps past the first point
    for (; i < way.points.size() && side.lengthM < longestM; i += arm.step) {
        const Vec2 reach = edgeAt(i) - start;
        const double driftM = std::abs(cross(side.direction, reach));
        const double alongM = dot(side.direction, reach);
        if (driftM > toleranceM) {
            side.lengthM = mix(side.lengthM, alongM, toleranceM / driftM);
            return side;
        }
        side.lengthM = alongM;
    }
    if (i >= way.points.size() && graph.continuation(way, arm.step < 0))
        side.lengthM += beyondEndM;
    return side;
}

/// The second arm follows the first counterclockwise.
std::optional<StreetCorner> cornerBetween(const WayGraph &graph, const Arm &first,
                                          const Arm &second)
{
    constexpr double leastSine = 0.3;
    constexpr int steps = 4;
    const StreetSide a = sideOf(graph, first, 1);
    const StreetSide b = sideOf(graph, second, -1);
    const double sine = cross(a.direction, b.direction);
    if (sine < leastSine || first.isRaised() || second.isRaised())
        return {};
    const double alongA = cross(b.start - a.start, b.direction) / sine;
    const double alongB = cross(b.start - a.start, a.direction) / sine;
    const bool isMinor =
        std::max(first.way->roadClass, second.way->roadClass) >= RoadClass::Service;
    const double radiusM = isMinor ? 1.5 : 4.5;
    const double tangentM = std::min({radiusM * (1 + dot(a.direction, b.direction)) / sine,
                                      1.5 * radiusM, a.lengthM - alongA, b.lengthM - alongB});
    if (tangentM < 0.4 || std::min(alongA, alongB) < -1)
        return {};

    const Vec2 tip = a.start + a.direction * alongA;
    const auto curveAt = [&](int step) {
        const double t = double(step) / steps;
        const Vec2 point =
            tip + (b.direction * (t * t) + a.direction * ((1 - t) * (1 - t))) * tangentM;
        return atHeight(point, first.start().heightM);
    };
    const Vec3 within = atHeight(mix(tip, first.start().at, 0.5), first.start().heightM);
    StreetCorner corner{{},
                        first.way->layer() < second.way->layer() ? first.way : second.way,
                        first.way->hasSidewalk() || second.way->hasSidewalk()};
    for (int step = 0; step < steps; ++step) {
        const Edge edge{curveAt(step), curveAt(step + 1)};
        corner.shape.sides.push_back(edge);
        if (cross(edge.from - within, edge.to - within).z > 0)
            corner.shape.pieces.push_back({within, edge.from, edge.to});
    }
    return corner;
}

} // namespace

std::vector<StreetCorner> streetCorners(const WayGraph &graph, const Box &box)
{
    std::vector<StreetCorner> corners;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (graph.pointAt(vertex).nodeId == 0 || !box.contains(graph.pointAt(vertex).at)
            || graph.countArms(vertex, isDrawnStreet) < 2)
            continue;
        std::vector<Arm> arms;
        std::ranges::copy_if(graph.armsAt(vertex), std::back_inserter(arms),
                             [](const Arm &arm) { return isDrawnStreet(*arm.way); });
        std::ranges::stable_sort(arms, std::greater(),
                                 [](const Arm &arm) { return bearingDeg(arm.direction()); });
        for (std::size_t i = 0; i < arms.size(); ++i) {
            if (auto corner = cornerBetween(graph, arms[i], arms[(i + 1) % arms.size()]))
                corners.push_back(std::move(*corner));
        }
    }
    return corners;
}

} // namespace osm
