#include "tour/camera/creep.h"

#include "tour/camera/framing.h"
#include "tour/samples.h"

namespace tour {
namespace {

constexpr double creepLengthM = 260;
constexpr double creepStepM = 2;
constexpr int ringCount = 61;
constexpr int widestRingStep = 3;

/// High near a building, and far higher within one.
double crowding(Vec2 point, const Obstacles &obstacles)
{
    constexpr double roomM = 6;
    double gapM = roomM;
    for (const Solid *solid : obstacles.within(osm::Box::around(point, roomM)).solids) {
        if (solid->building)
            gapM = std::min(gapM, solid->distanceM(point));
    }
    return gapM < 0.7 ? 1000 : 3 * (roomM / gapM - 1);
}

} // namespace

/// Dynamic programming chooses one of many rings at each step of the arc.
std::vector<Vec3> creepPath(const Obstacles &obstacles)
{
    const Framing framing = frameTown(obstacles.town());
    const double middleM = std::clamp(0.4 * framing.radiusM, 45.0, 200.0);
    const int steps = int(creepLengthM / creepStepM);
    const auto pointAt = [&](int step, int ring) {
        const double bearingDeg = 180 - osm::degrees(step * creepStepM / middleM);
        return framing.center
               + osm::directionOf(bearingDeg) * (middleM + ring - (ringCount - 1) / 2.0);
    };

    std::vector<std::array<int, ringCount>> cameFrom(steps + 1);
    std::array<double, ringCount> totals{};
    for (int step = 0; step <= steps; ++step) {
        const std::array<double, ringCount> before = totals;
        for (int ring = 0; ring < ringCount; ++ring) {
            totals[ring] = osm::Box::infinity;
            for (int from = std::max(0, ring - widestRingStep);
                 from <= std::min(ringCount - 1, ring + widestRingStep); ++from) {
                if (const double total = before[from] + std::pow(ring - from, 2);
                    total < totals[ring]) {
                    totals[ring] = total;
                    cameFrom[step][ring] = from;
                }
            }
            totals[ring] +=
                crowding(pointAt(step, ring), obstacles) + 0.002 * std::abs(ring - ringCount / 2);
        }
    }

    std::vector<Vec3> line(steps + 1);
    int ring = int(std::ranges::min_element(totals) - totals.begin());
    for (int step = steps; step >= 0; ring = cameFrom[step--][ring])
        line[step] = atHeight(pointAt(step, ring), 0);
    std::vector<Vec3> path = resampled(blurred(line, 5), 1);
    for (Vec3 &point : path)
        point.z = obstacles.groundM(point.xy());
    return path;
}

} // namespace tour
