#include "tour/camera/creep.h"

#include "tour/camera/framing.h"
#include "tour/curves/samples.h"

namespace tour {
namespace {

constexpr int creepSteps = 130;
constexpr double creepStepM = 2;
constexpr int ringCount = 61; ///< a meter apart
constexpr int widestRingStep = 3;
constexpr double indoorsCost = 1000;

struct Arc {
    std::vector<Vec3> points;
    double cost = osm::Box::infinity;
};

/// High near a building, and far higher within one.
double crowding(Vec2 point, const Obstacles &obstacles)
{
    constexpr double roomM = 6;
    double gapM = roomM;
    for (const Solid *solid : obstacles.within(osm::Box::around(point, roomM)).solids) {
        if (solid->building)
            gapM = std::min(gapM, solid->distanceM(point));
    }
    return gapM < 1 ? indoorsCost : 3 * (roomM / gapM - 1);
}

/// Dynamic programming chooses one of many rings at each step of the arc.
Arc freestArc(const osm::Crop &framing, double startDeg, const Obstacles &obstacles)
{
    const double middleM = std::clamp(0.4 * framing.radiusM, 45.0, 200.0);
    const auto offsetM = [](int ring) { return ring - (ringCount - 1) / 2.0; };
    const auto pointAt = [&](int step, int ring) {
        const double bearingDeg = startDeg - osm::degrees(step * creepStepM / middleM);
        return framing.center + osm::directionOf(bearingDeg) * (middleM + offsetM(ring));
    };

    std::vector<std::array<int, ringCount>> cameFrom(creepSteps + 1);
    std::array<double, ringCount> totals{};
    for (int step = 0; step <= creepSteps; ++step) {
        const std::array<double, ringCount> before = totals;
        totals.fill(osm::Box::infinity);
        for (int ring = 0; ring < ringCount; ++ring) {
            for (int from = std::max(0, ring - widestRingStep);
                 from <= std::min(ringCount - 1, ring + widestRingStep); ++from) {
                const double total = before[from] + std::pow(ring - from, 2);
                if (total < totals[ring]) {
                    totals[ring] = total;
                    cameFrom[step][ring] = from;
                }
            }
            totals[ring] +=
                crowding(pointAt(step, ring), obstacles) + std::abs(offsetM(ring)) / 500;
        }
    }

    int ring = int(std::ranges::min_element(totals) - totals.begin());
    Arc arc{std::vector<Vec3>(creepSteps + 1), totals[ring]};
    for (int step = creepSteps; step >= 0; --step) {
        arc.points[step] = atHeight(pointAt(step, ring), 0);
        ring = cameFrom[step][ring];
    }
    return arc;
}

} // namespace

std::vector<Vec3> creepPath(const Obstacles &obstacles)
{
    const osm::Crop framing = frameTown(obstacles.town());
    Arc best;
    for (int startDeg = 180; startDeg < 540 && best.cost > indoorsCost / 2; startDeg += 45) {
        if (Arc arc = freestArc(framing, startDeg, obstacles); arc.cost < best.cost)
            best = std::move(arc);
    }
    std::vector<Vec3> path = resampled(blurred(best.points, 4), 1);
    for (Vec3 &point : path)
        point.z = obstacles.groundM(point.xy());
    return path;
}

} // namespace tour
