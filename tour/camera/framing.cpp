#include "tour/camera/framing.h"

#include "tour/camera/limits.h"
#include "tour/camera/wake.h"

namespace tour {
namespace {

/// At 30 degrees this puts the eye 500 m over a crop of 750 m.
constexpr double distancePerRadius = 4.0 / 3;

double quantile(std::vector<double> values, double fraction)
{
    const auto nth = values.begin() + std::lround(fraction * double(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

osm::Polyline sights(const osm::Town &town)
{
    osm::Polyline points;
    for (const osm::Box &house : town.houses)
        points.insert(points.end(), {house.min, house.max});
    if (!points.empty())
        return points;
    for (const osm::Road &road : cutOut(town.atlas->network({town.crop.bounds()}), town.crop).roads)
        std::ranges::transform(road.points, std::back_inserter(points), &Vec3::xy);
    return points;
}

bool isClearFrom(const Pose &pose, const Obstacles &obstacles)
{
    const double clearanceM = 0.05 * pose.distanceM;
    const Vec3 eye = pose.eye();
    const Vec3 rooftops = pose.target + Vec3{0, 0, clearanceM / 2};
    const auto roughM = std::bind_front(&osm::Terrain::roughHeightAt, &obstacles.terrain());
    return (obstacles.isHighAbove(eye, clearanceM)
            || eye.z > obstacles.skylineM(eye.xy(), clearanceM) + clearanceM)
           && eye.z > lowestEyeOverM(
                  roughM, 60,
                  atHeight(rooftops.xy(), std::max(rooftops.z, roughM(rooftops.xy()) + 1)),
                  eye.xy());
}

} // namespace

osm::Crop frameTown(const osm::Town &town)
{
    constexpr double leastRadiusM = 70;
    const osm::Polyline points = sights(town);
    if (points.empty())
        return town.crop;
    const auto spread = [&](auto measure, double fraction) {
        std::vector<double> values(points.size());
        std::ranges::transform(points, values.begin(), measure);
        return quantile(std::move(values), fraction);
    };
    const auto middleOf = [&](double Vec2::*axis) {
        return (spread(axis, 0.9) - spread([&](Vec2 p) { return -(p.*axis); }, 0.9)) / 2;
    };
    const Vec2 middle{middleOf(&Vec2::x), middleOf(&Vec2::y)};
    const double extentM =
        std::max(leastRadiusM, 1.3 * spread([&](Vec2 p) { return distance(p, middle); }, 0.95));
    const Vec2 center =
        distance(middle, town.crop.center) < 0.4 * extentM ? town.crop.center : middle;
    const double radiusM = extentM + distance(center, middle);
    return {center, radiusM > 0.7 * town.crop.radiusM ? town.crop.radiusM : radiusM};
}

Pose overviewPose(const Obstacles &obstacles, double elevationDeg, double fromAzimuthDeg,
                  double sweepDeg)
{
    constexpr double stepDeg = 3;
    constexpr double steepestDeg = 62;
    const auto [center, radiusM] = frameTown(obstacles.town());
    Pose pose{atHeight(center, obstacles.groundM(center)), fromAzimuthDeg, elevationDeg,
              radiusM * distancePerRadius};
    const auto isArcClear = [&] {
        const int steps = 1 + int(std::abs(sweepDeg) / stepDeg);
        for (int step = 0; step <= steps; ++step) {
            Pose turned = pose;
            turned.azimuthDeg += sweepDeg * step / steps;
            if (!isClearFrom(turned, obstacles))
                return false;
        }
        return true;
    };
    // A tower is cleared by backing away, and a mountain by looking down more steeply.
    const bool isHilly = !obstacles.terrain().isFlat();
    for (int round = 0; round < 60 && !isArcClear(); ++round) {
        if (isHilly && pose.elevationDeg < steepestDeg)
            pose.elevationDeg += 2;
        else
            pose.distanceM *= 1.1;
    }
    return pose;
}

Pose poseOver(const std::vector<Vec3> &line, const Obstacles &obstacles, double elevationDeg,
              double fromAzimuthDeg, double sweepDeg)
{
    constexpr std::size_t mostPoints = 400;
    constexpr int steps = 12;
    const double widest = std::tan(osm::radians(22));
    const double tallest = std::tan(osm::radians(16));
    const osm::Terrain &terrain = obstacles.terrain();
    const Vec2 center = boundsOf(line).center();
    std::vector<Vec3> points;
    double heightsM = 0;
    for (std::size_t i = 0; i < line.size(); i += 1 + line.size() / mostPoints)
        heightsM +=
            points.emplace_back(atHeight(line[i].xy(), terrain.roughHeightAt(line[i].xy()))).z;

    Pose pose{atHeight(center, heightsM / double(points.size())), fromAzimuthDeg, elevationDeg,
              350};
    for (int step = 0; step <= steps; ++step) {
        const double azimuthDeg =
            fromAzimuthDeg + std::clamp(sweepDeg, -360.0, 360.0) * step / steps;
        const Vec3 back = Pose{{}, azimuthDeg, elevationDeg, 1}.eye();
        const Vec3 side = atHeight(leftOf(osm::directionOf(azimuthDeg)), 0);
        for (const Vec3 &point : points) {
            const Vec3 offset = point - pose.target;
            pose.distanceM = std::max(
                pose.distanceM, dot(offset, back)
                                    + std::max(std::abs(dot(offset, side)) / widest,
                                               std::abs(dot(offset, cross(back, side))) / tallest));
        }
    }
    // A loop may run round a mountain.
    while (pose.distanceM < limits::longestDistanceM
           && !obstacles.isHighAbove(pose.eye(), pose.distanceM / 20))
        pose.distanceM *= 1.1;
    pose.distanceM = std::min(pose.distanceM, limits::longestDistanceM);
    return pose;
}

} // namespace tour
