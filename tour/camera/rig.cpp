#include "tour/camera/rig.h"

#include "tour/camera/chase_plan.h"
#include "tour/camera/duck.h"
#include "tour/camera/limits.h"
#include "tour/camera/wake.h"
#include "tour/curves/samples.h"

namespace tour {
namespace {

constexpr double aimHeightM = 1.2;
constexpr double steepestChaseDeg = 58;
constexpr double driverHeightM = 1.85;
constexpr double leastEyeAltitudeM = limits::lowestAltitudeM + 0.15;

enum Flaw : unsigned {
    Buried = 1,
    Cramped = 2,
    Hidden = 4,
    Steep = 8,
    InLeaves = 16,
    BehindLeaves = 32
};

unsigned flawsOf(const Vec3 &eye, const Vec3 &target, const Obstacles &obstacles)
{
    const Surroundings surroundings = obstacles.along(target.xy(), eye.xy(), 1);
    unsigned flaws = eye.z < obstacles.groundM(eye.xy()) + leastEyeAltitudeM ? Buried : 0U;
    flaws |= Pose::lookingAt(target, eye).elevationDeg > steepestChaseDeg ? Steep : 0U;
    for (const Solid *solid : surroundings.solids) {
        if (!solid->holds(eye, 1))
            continue;
        if (solid->kind == Solid::Kind::Round)
            flaws |= InLeaves;
        else
            flaws |= solid->holds(eye, 0.45) ? Buried | Cramped : Cramped;
    }
    for (const Slab &slab : surroundings.cut(target.xy(), eye.xy())) {
        if (slab.entry(target.z, eye.z))
            flaws |= slab.solid->kind == Solid::Kind::Round ? BehindLeaves : Hidden;
    }
    return flaws | (eye.z < lowestEyeOverGroundM(obstacles, target, eye.xy()) ? Hidden : 0U);
}

/// Smooths the eye's way as far as it can without spoiling any view.
std::vector<Vec3> steadiedEyes(const Rig &rough, double chaseM, const Obstacles &obstacles)
{
    constexpr double leavesMatterAboveM = 9; // a jerk is worse than a glimpse of leaves
    const double strayM = std::max(2.5, 0.13 * chaseM);
    const auto accepts = [&](std::size_t i, const Vec3 &eye, double radiusM) {
        const double shiftM = distance(eye, rough.eyes[i]);
        if (shiftM < 0.01 || shiftM > strayM)
            return shiftM <= strayM;
        const unsigned ignored = radiusM > leavesMatterAboveM ? 0U : InLeaves | BehindLeaves;
        const unsigned flaws = flawsOf(eye, rough.targets[i], obstacles) & ~ignored;
        return flaws == 0 || (flaws & ~flawsOf(rough.eyes[i], rough.targets[i], obstacles)) == 0;
    };
    return blurredWithin(rough.eyes, 4, std::clamp(chaseM, 24.0, 60.0), accepts);
}

/// How far the eye must rise to get from one point to the next without touching a building.
double liftNeededM(const Vec3 &eye, const Vec3 &next, bool usesPassages, const Obstacles &obstacles)
{
    constexpr double marginM = 0.2;
    constexpr double overRoofM = 1.5;
    const Surroundings surroundings = obstacles.along(eye.xy(), next.xy(), marginM);
    double heightM = -osm::Box::infinity;
    for (const double share : {0.0, 0.33, 0.67}) // the edge of a cutting is a step
        heightM = std::max(heightM, obstacles.floorM(mix(eye, next, share)) + leastEyeAltitudeM);
    const auto avoid = [&](const Solid &solid) {
        if (!solid.building)
            return;
        const bool isPassing =
            usesPassages && !solid.building->passages.empty() && !obstacles.isInsideBuilding(eye);
        if (!isPassing)
            heightM = std::max(heightM, solid.topM + overRoofM);
    };
    for (const Solid *solid : surroundings.solids) {
        if (solid->holds(eye, marginM))
            avoid(*solid);
    }
    for (const Slab &slab : surroundings.cut(eye.xy(), next.xy())) {
        if (slab.entry(eye.z, next.z))
            avoid(*slab.solid);
    }
    return std::max(0.0, heightM - eye.z);
}

/// The last word on safety: lifts the eye smoothly over whatever still holds it, and up to the
/// level of its target. A lift can run into something overhead, which the next round then clears.
void liftClear(Rig &rig, bool usesPassages, const Obstacles &obstacles)
{
    constexpr int mostRounds = 12;
    std::vector<Vec3> &eyes = rig.eyes;
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<double> liftsM;
        for (std::size_t i = 0; i < eyes.size(); ++i) {
            const Vec3 &next = eyes[std::min(i + 1, eyes.size() - 1)];
            liftsM.push_back(std::max(liftNeededM(eyes[i], next, usesPassages, obstacles),
                                      rig.targets[i].z - eyes[i].z));
        }
        const double mostM = std::ranges::max(liftsM);
        if (mostM < 0.01)
            return;
        liftsM = smoothAbove(liftsM, int(std::min(8 + mostM, 30.0)));
        for (std::size_t i = 0; i < eyes.size(); ++i)
            eyes[i].z += liftsM[i];
    }
}

/// The path at a height, without the small bumps of the drawn ground.
std::vector<Vec3> raised(const std::vector<Vec3> &path, double heightM)
{
    std::vector<Vec3> points = blurred(path, 8);
    for (std::size_t i = 0; i < path.size(); ++i)
        points[i] = atHeight(path[i].xy(), std::max(points[i].z, path[i].z - 0.4) + heightM);
    return points;
}

} // namespace

Pose Rig::poseAt(double position) const
{
    return Pose::lookingAt(splineAt(targets, position), splineAt(eyes, position));
}

Rig chaseRig(const std::vector<Vec3> &path, double chaseM, const Obstacles &obstacles)
{
    // The camera is planned over the ground, and then ducks wherever the vehicle goes under it.
    std::vector<Vec3> overground = path;
    for (Vec3 &point : overground)
        point.z = std::max(point.z, obstacles.groundM(point.xy()));
    Rig rig{.targets = raised(overground, aimHeightM)};
    rig.eyes = planChase(Wake(rig.targets, chaseM, obstacles), chaseM, obstacles);
    rig.eyes = steadiedEyes(rig, chaseM, obstacles);
    liftClear(rig, false, obstacles);
    if (duckUnderCover(rig, path, raised(path, aimHeightM), obstacles))
        liftClear(rig, true, obstacles);
    return rig;
}

Rig plainRig(const std::vector<Vec3> &path, double behindM)
{
    const std::vector<Vec3> wake = blurred(path, std::clamp(behindM, 8.0, 30.0));
    Rig rig{path, path};
    for (std::ptrdiff_t i = 0; i < std::ssize(path); ++i)
        rig.eyes[i] = sampleAt(wake, i - std::ptrdiff_t(0.7 * behindM));
    return rig;
}

Rig driverRig(const std::vector<Vec3> &path, const Obstacles &obstacles)
{
    constexpr double gazeM = 12;
    constexpr double glanceAheadM = 4;
    const std::vector<Vec3> seat = raised(path, driverHeightM);
    Rig rig{seat, seat};
    const std::vector<Vec3> road = blurred(seat, 20);
    const std::vector<double> headingsDeg = blurred(headingsAlong(path), 12);
    liftClear(rig, true, obstacles);
    for (std::ptrdiff_t i = 0; i < std::ssize(path); ++i) {
        const Vec2 ahead = osm::directionOf(linearAt(headingsDeg, double(i) + glanceAheadM));
        const double slope = (sampleAt(road, i + 8).z - road[i].z) / 8;
        const double pitch = std::clamp(slope, -0.4, 0.4) - 0.04;
        rig.targets[i] = rig.eyes[i] + atHeight(ahead, pitch) * gazeM;
    }
    return rig;
}

} // namespace tour
