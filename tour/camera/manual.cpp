#include "tour/camera/manual.h"

#include "tour/camera/flight.h"
#include "tour/camera/framing.h"
#include "tour/camera/limits.h"
#include "tour/camera/slide.h"

namespace tour {
namespace {

Pose withinLimits(Pose pose)
{
    if (pose.azimuthDeg < 0 || pose.azimuthDeg >= 360)
        pose.azimuthDeg = osm::wrapDeg(pose.azimuthDeg);
    pose.elevationDeg =
        std::clamp(pose.elevationDeg, limits::lowestElevationDeg, limits::highestElevationDeg);
    pose.distanceM =
        std::clamp(pose.distanceM, limits::shortestDistanceM, limits::longestDistanceM);
    return pose;
}

/// How far the eye must rise to be above the ground and outside the buildings.
double riseNeededM(const Vec3 &eye, const Obstacles &obstacles)
{
    constexpr double overRoofM = 1;
    if (obstacles.isHighAbove(eye, 0))
        return 0;
    const double riseM = std::max(0.0, obstacles.floorM(eye) + limits::lowestAltitudeM - eye.z);
    if (obstacles.isInsideBuilding(eye + Vec3{0, 0, riseM}))
        return obstacles.skylineM(eye.xy(), 0) + overRoofM - eye.z;
    return riseM > 0 ? riseM + 1e-6 : 0;
}

/// Turns about the target. An eye that would end up in a wall or the ground slides along it.
Pose swing(const Pose &from, const Pose &wanted, const Obstacles &obstacles)
{
    const Pose to = withinLimits(wanted);
    if (obstacles.isHighAbove(to.eye(), 1))
        return to;
    const Surroundings surroundings = obstacles.within(osm::Box::around(to.eye().xy(), 1));
    const bool isNearWall = std::ranges::any_of(surroundings.solids, [&](const Solid *solid) {
        return solid->building && solid->holds(to.eye(), 0.7);
    });
    if (to == from || !isNearWall)
        return settle(to, obstacles);
    return settle(Pose::lookingAt(to.target, slideEye(from.eye(), to.eye(), obstacles)), obstacles);
}

/// The first view, going round from the wanted one and then higher, that shows the target.
Pose unobstructed(const Pose &wanted, const Obstacles &obstacles)
{
    for (const double steeperDeg : {0, 15, 30, 45}) {
        for (const double turnDeg : {0, 30, -30, 60, -60}) {
            const Pose pose = withinLimits({wanted.target, wanted.azimuthDeg + turnDeg,
                                            wanted.elevationDeg + steeperDeg, wanted.distanceM});
            const auto hit =
                obstacles.pick(pose.target, pose.eye() - pose.target, pose.distanceM + 1);
            if (!hit)
                return settle(pose, obstacles);
        }
    }
    return settle({wanted.target, wanted.azimuthDeg, 80, wanted.distanceM}, obstacles);
}

/// Looks along the open street nearest to the target, in the direction nearer to the current one.
Pose streetPose(const Pose &current, const Obstacles &obstacles)
{
    constexpr double pathPenaltyM = 60;
    Pose pose{atHeight(current.target.xy(), obstacles.skylineM(current.target.xy(), 0) + 1.5),
              current.azimuthDeg, 8, 20};
    double nearestM = osm::Box::infinity;
    constexpr double reachM = 1000;
    const osm::Network near =
        obstacles.town().atlas->network({osm::Box::around(current.target.xy(), reachM)});
    std::optional<osm::OsmId> way;
    for (const osm::Road &road : near.roads) {
        for (std::size_t i = 1; i < road.points.size() && !road.isTunnel && !road.isPassage; ++i) {
            const Vec3 from = road.points[i - 1];
            const Vec3 to = road.points[i];
            const Vec3 point =
                mix(from, to, nearestFraction(current.target.xy(), from.xy(), to.xy()));
            const double offM =
                distance(point.xy(), current.target.xy())
                + (road.roadClass > osm::RoadClass::LivingStreet ? pathPenaltyM : 0);
            if (offM < nearestM) {
                nearestM = offM;
                const bool isAlong =
                    dot((to - from).xy(), osm::directionOf(current.azimuthDeg)) > 0;
                pose.target = point;
                way = road.id;
                pose.azimuthDeg = bearingDeg((isAlong ? to - from : from - to).xy());
            }
        }
    }
    if (way)
        pose.target.z = obstacles.surfaceM(*way, pose.target) + 1.5;
    return unobstructed(pose, obstacles);
}

/// From far off, the rough land will do, and no cell has to be waited for.
double groundSeenM(const Pose &pose, Vec2 point, const Obstacles &obstacles)
{
    constexpr double farM = 1200;
    return pose.distanceM > farM ? obstacles.terrain().roughHeightAt(point)
                                 : obstacles.groundM(point);
}

} // namespace

Pose settle(const Pose &pose, const Obstacles &obstacles)
{
    Pose settled = withinLimits(pose);
    if (const double riseM = riseNeededM(settled.eye(), obstacles); riseM > 0) {
        // Where looking down on the old target would break a limit, the target moves instead.
        const Vec3 eye = settled.eye() + Vec3{0, 0, riseM};
        settled = withinLimits(Pose::lookingAt(settled.target, eye));
        settled.target = settled.target + (eye - settled.eye());
    }
    return settled;
}

Pose raisedClear(const Pose &pose, const Obstacles &obstacles)
{
    const double riseM = riseNeededM(pose.eye(), obstacles);
    Pose raised = riseM > 0 ? Pose::lookingAt(pose.target, pose.eye() + Vec3{0, 0, riseM}) : pose;
    const Vec3 eye = raised.eye();
    raised.elevationDeg =
        std::clamp(raised.elevationDeg, -limits::highestElevationDeg, limits::highestElevationDeg);
    raised.distanceM = std::max(raised.distanceM, limits::shortestDistanceM);
    raised.target = raised.target + (eye - raised.eye());
    return raised;
}

Pose orbit(const Pose &pose, double azimuthDeg, double elevationDeg, const Obstacles &obstacles)
{
    Pose wanted = withinLimits({pose.target, pose.azimuthDeg + azimuthDeg,
                                pose.elevationDeg + elevationDeg, pose.distanceM});
    // The ground stops the turn, rather than pushing the eye away from the target.
    const double sinkM = groundSeenM(wanted, wanted.eye().xy(), obstacles) + limits::lowestAltitudeM
                         - wanted.eye().z;
    if (sinkM > 0) {
        const double sine = (wanted.eye().z + sinkM - pose.target.z) / wanted.distanceM;
        wanted.elevationDeg = osm::degrees(std::asin(std::clamp(sine, -1.0, 1.0)));
    }
    return swing(pose, wanted, obstacles);
}

Pose dolly(const Pose &pose, double distanceFactor, const Obstacles &obstacles)
{
    constexpr double nearestM = 4;
    Pose wanted = pose;
    wanted.distanceM =
        std::clamp(pose.distanceM * distanceFactor, std::min(pose.distanceM, nearestM),
                   std::max(pose.distanceM, limits::farthestSteeredM));
    return swing(pose, wanted, obstacles);
}

Pose fly(const Pose &pose, const Vec3 &offsetM, const Obstacles &obstacles)
{
    if (offsetM == Vec3{})
        return settle(pose, obstacles);
    const Vec2 forward = -osm::directionOf(pose.azimuthDeg);
    Vec2 level = forward * offsetM.y - leftOf(forward) * offsetM.x;

    const Vec2 wanted = pose.target.xy() + level;
    if (length(wanted) > limits::rangeM)
        level = normalized(wanted) * limits::rangeM - pose.target.xy();
    const double climbM = groundSeenM(pose, pose.target.xy() + level, obstacles)
                          - groundSeenM(pose, pose.target.xy(), obstacles);

    const Vec3 eye = pose.eye();
    const double ceilingM =
        std::max(eye.z, obstacles.terrain().roughHeightAt(eye.xy()) + limits::farthestSteeredM);
    const Vec3 goal = atHeight(eye.xy() + level, std::min(eye.z + offsetM.z + climbM, ceilingM));
    Pose moved = pose;
    moved.target =
        pose.target
        + ((obstacles.isHighAbove(goal, distance(eye, goal)) ? goal
                                                             : slideEye(eye, goal, obstacles))
           - eye);
    // A target that sinks is drawn up its line of sight, which leaves the picture as it is.
    const double sunkM = groundSeenM(pose, moved.target.xy(), obstacles) - moved.target.z;
    if (sunkM > 0 && moved.elevationDeg > 1) {
        const Vec3 movedEye = moved.eye();
        moved.distanceM =
            std::max(limits::shortestDistanceM,
                     moved.distanceM - sunkM / std::sin(osm::radians(moved.elevationDeg)));
        moved.target = moved.target + (movedEye - moved.eye());
    }
    return settle(moved, obstacles);
}

Pose presetPose(ViewPreset preset, const Pose &current, const Obstacles &obstacles)
{
    if (preset == ViewPreset::Street)
        return streetPose(current, obstacles);
    if (preset == ViewPreset::Top) {
        Pose top = overviewPose(obstacles, 89, 180, 0);
        top.distanceM *= 1.65; // fits the whole town into a view 50 degrees high
        return settle(top, obstacles);
    }
    const double elevationDeg = preset == ViewPreset::Skyline ? 8 : 30;
    return settle(overviewPose(obstacles, elevationDeg, current.azimuthDeg, 0), obstacles);
}

Pose reframed(const Pose &overview, double radiusM, const Obstacles &obstacles)
{
    // Where the houses do not fill the crop, a larger one shows no more.
    const double framedM = frameTown(obstacles.town()).radiusM;
    Pose pose = overview;
    pose.distanceM *=
        (framedM < obstacles.town().crop.radiusM ? std::min(framedM, radiusM) : radiusM) / framedM;
    return settle(pose, obstacles);
}

Pose poseShowing(Vec2 place, const Pose &current, const Obstacles &obstacles)
{
    const double topM = obstacles.skylineM(place, 1);
    const double heightM = topM - obstacles.groundM(place);
    return unobstructed({atHeight(place, topM + 1.5), current.azimuthDeg, 32, 110 + 2.2 * heightM},
                        obstacles);
}

Pose glide(const Pose &from, const Pose &to, double fraction, const Obstacles &obstacles)
{
    return settle(from == to ? to : Flight(from, to, {}, obstacles).at(fraction), obstacles);
}

} // namespace tour
