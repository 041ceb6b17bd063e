#include "tour/route/lane.h"

#include "tour/curves/samples.h"
#include "tour/network/lane_use.h"

namespace tour {
namespace {

/// How far from its lane the vehicle may cut a corner.
double cornerCutM(const GraphEdge *edge)
{
    return edge ? std::clamp(0.36 * edge->road->widthM, 1.0, 3.0) : 2;
}

std::vector<Vec3> shiftedIntoLane(std::vector<Vec3> line,
                                  const std::vector<const GraphEdge *> &edges, osm::Travel travel,
                                  osm::Side side)
{
    const std::vector<Vec3> smooth = blurred(line, 7);
    const double stepM = distancesAlong(line).back() / double(line.size() - 1);
    std::vector<double> leftness;
    leftness.reserve(edges.size());
    for (const GraphEdge *edge : edges)
        leftness.push_back(
            (edge ? edge->rules->side.value_or(side) : side) == osm::Side::Left ? 1 : -1);
    leftness = blurred(leftness, 12);
    std::vector<Vec2> outward;
    std::vector<double> offsetsM;
    for (std::ptrdiff_t i = 0; i < std::ssize(line); ++i) {
        // Shorter than a unit in a corner, so the lane never folds over itself.
        const Vec2 forward = (sampleAt(smooth, i + 1) - sampleAt(smooth, i - 1)).xy() / (2 * stepM);
        outward.push_back(leftOf(forward) * std::clamp(leftness[i], -1.0, 1.0));
        offsetsM.push_back(
            edges[i] ? LaneUse::usual(*edges[i], travel, side).offsetM(*edges[i]->road) : 0);
    }
    offsetsM = smoothBelow(offsetsM, 9);
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = line[i] + atHeight(outward[i] * offsetsM[i], 0);
    return line;
}

} // namespace

std::vector<Vec3> laneAlong(const Course &course, osm::Travel travel, osm::Side side)
{
    const std::vector<double> distancesM = distancesAlong(course.points);
    std::vector<Vec3> line = resampled(course.points, 1);
    std::vector<const GraphEdge *> edges;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const double alongM = distancesM.back() * double(i) / double(line.size() - 1);
        const auto link = std::size_t(positionOf(distancesM, alongM)) + 1;
        edges.push_back(course.links[std::min(link, course.links.size() - 1)].edge);
    }
    line = shiftedIntoLane(std::move(line), edges, travel, side);
    return blurredWithin(line, 3, 18, [&](std::size_t i, const Vec3 &point, double) {
        return distance(point, line[i]) <= cornerCutM(edges[i]);
    });
}

} // namespace tour
