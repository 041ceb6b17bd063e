#include "tour/route/seated_path.h"

#include "tour/curves/samples.h"

namespace tour {

namespace {

constexpr double wallGapM = 1.4;
constexpr int easingPoints = 9;

double wallGapAtM(const Vec3 &point, const Obstacles &obstacles)
{
    double gapM = wallGapM;
    for (const Solid *solid : obstacles.within(osm::Box::around(point.xy(), wallGapM)).solids) {
        if (solid->building && solid->topM > point.z)
            gapM = std::min(gapM, solid->distanceM(point.xy()));
    }
    return gapM;
}

/// How much of the way from the centerline to the lane there is room for.
double roomShare(const Vec3 &center, Vec2 lane, const Obstacles &obstacles)
{
    constexpr int steps = 8;
    const auto gapAtM = [&](int step) {
        return wallGapAtM(atHeight(mix(center.xy(), lane, double(step) / steps), center.z),
                          obstacles);
    };
    if (gapAtM(steps) >= wallGapM)
        return 1;
    const double neededM = 0.9 * gapAtM(0);
    int step = steps;
    while (step > 0 && gapAtM(step) < neededM)
        --step;
    return double(step) / steps;
}

} // namespace

std::vector<Vec3> seatedPath(const Route &route, std::size_t first, std::size_t last,
                             const Obstacles &obstacles)
{
    constexpr std::size_t padding = 3 * easingPoints;
    const std::size_t from = first - std::min(first, padding);
    const std::span<const Vec3> lane(&route.path[from],
                                     std::min(last + padding, route.path.size() - 1) - from + 1);
    obstacles.prepare(lane, 40);

    std::vector<Vec3> centers;
    std::vector<double> liftsM;
    for (std::size_t i = 0; i < lane.size(); ++i) {
        const double alongM = double(from + i) * route.spacingM();
        const Vec2 point = linearAt(route.centerline, positionOf(route.centerlineM, alongM));
        const double groundM = obstacles.groundM(point);
        const std::optional<osm::OsmId> way = route.wayAt(alongM);
        const double surfaceM =
            way ? obstacles.surfaceM(*way, atHeight(point, i > 0 ? centers.back().z : groundM))
                : groundM;
        centers.push_back(atHeight(point, surfaceM));
        liftsM.push_back(surfaceM - groundM);
    }
    const std::vector<Vec3> eased = blurred(centers, 3);
    std::vector<double> shares;
    shares.reserve(lane.size());
    for (std::size_t i = 0; i < lane.size(); ++i)
        shares.push_back(roomShare(eased[i], lane[i].xy(), obstacles));
    shares = smoothBelow(shares, easingPoints);

    std::vector<Vec3> path;
    for (std::size_t i = first - from; i <= last - from; ++i) {
        const Vec2 point = mix(eased[i].xy(), lane[i].xy(), shares[i]);
        const double groundM = obstacles.groundM(point);
        path.push_back(atHeight(point, liftsM[i] > 0 ? std::max(centers[i].z, groundM) : groundM));
    }
    return path;
}

} // namespace tour
