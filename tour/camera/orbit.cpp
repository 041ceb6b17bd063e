#include "tour/camera/orbit.h"

#include "osm/base/parallel.h"
#include "tour/camera/limits.h"

namespace tour {
namespace {

bool hasRoom(const Vec3 &eye, double aroundM, double belowM, const Obstacles &obstacles)
{
    return obstacles.isHighAbove(eye, aroundM + belowM)
           || eye.z > obstacles.skylineM(eye.xy(), aroundM) + belowM;
}

/// 1 with the sun over one shoulder, which models a facade best, and -1 against it.
double lightWorth(double azimuthDeg, double sunDeg)
{
    constexpr double shoulderDeg = 25;
    return std::cos(osm::radians(std::abs(osm::turnDeg(azimuthDeg, sunDeg)) - shoulderDeg));
}

} // namespace

Viewpoint bestViewpoint(const Subject &subject, const OrbitWish &wish, std::optional<double> sunDeg,
                        const Obstacles &obstacles)
{
    constexpr int sides = 36;
    constexpr double sideDeg = 360.0 / sides;
    constexpr double worthOfClearView = 6;
    constexpr double worthPerElevationDeg = -0.04;
    const double sweepDeg = std::clamp(wish.sweepDeg.value_or(0), -360.0, 360.0);
    const int steps = 1 + int(std::lround(std::abs(sweepDeg) / sideDeg));
    // Land has no face, and is seen better from above.
    const double lowestDeg = subject.topM - subject.footM > 0.2 * subject.radiusM ? 5 : 20;

    Viewpoint best;
    double bestWorth = -osm::Box::infinity;
    for (const double steeperDeg : {0, 5, 11, 18, 27, 40}) {
        const double elevationDeg = wish.elevationDeg.value_or(lowestDeg + steeperDeg);
        if (worthOfClearView + 1 + worthPerElevationDeg * elevationDeg <= bestWorth
            || (wish.elevationDeg && steeperDeg > 0))
            break;
        const auto poseAt = [&](int side) {
            return Pose{
                subject.middle(),
                osm::wrapDeg(wish.fromDeg.value_or(0) + std::copysign(side * sideDeg, sweepDeg)),
                elevationDeg, wish.distanceM.value_or(subject.framingM(elevationDeg))};
        };
        std::array<double, sides> seen{};
        osm::parallelFor(sides, [&](std::size_t side) {
            const Pose pose = poseAt(int(side));
            seen[side] =
                hasRoom(pose.eye(), std::min(3 + 0.08 * pose.distanceM, 60.0), 2, obstacles)
                    ? subject.shareSeenFrom(pose.eye(), obstacles)
                    : -1;
        });

        for (int first = 0; first < (wish.fromDeg ? 1 : sides); ++first) {
            double least = 1;
            double worth = 0;
            for (int side = first; side < first + steps; ++side) {
                least = std::min(least, seen[side % sides]);
                worth += worthOfClearView / 2 * seen[side % sides]
                         + (sunDeg ? lightWorth(poseAt(side).azimuthDeg, *sunDeg) : 1);
            }
            worth =
                worth / steps + worthOfClearView / 2 * least + worthPerElevationDeg * elevationDeg;
            if (worth > bestWorth) {
                bestWorth = worth;
                best = {poseAt(first), std::max(least, 0.0)};
            }
        }
    }
    return best;
}

Pose clearedArc(Pose start, double sweepDeg, const Obstacles &obstacles)
{
    constexpr double steepestDeg = 62;
    constexpr int mostRounds = 100;
    constexpr int mostSteps = 240;
    sweepDeg = std::clamp(sweepDeg, -360.0, 360.0);
    const auto isClear = [&] {
        const double arcM = osm::radians(std::abs(sweepDeg)) * start.distanceM;
        const int steps = 1 + std::min(mostSteps, int(arcM / 2));
        for (int step = 0; step <= steps; ++step) {
            Pose turned = start;
            turned.azimuthDeg += sweepDeg * step / steps;
            if (!hasRoom(turned.eye(), 1 + arcM / steps / 2, limits::lowestAltitudeM, obstacles))
                return false;
        }
        return true;
    };
    for (int round = 0; round < mostRounds && !isClear(); ++round) {
        if (start.elevationDeg < steepestDeg)
            start.elevationDeg += 1.5;
        else
            start.distanceM *= 1.1;
    }
    return start;
}

} // namespace tour
