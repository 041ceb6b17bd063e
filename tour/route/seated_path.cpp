#include "tour/route/seated_path.h"

#include "tour/curves/samples.h"

namespace tour {

namespace {

constexpr double wallGapM = 1.4;
constexpr int easingPoints = 9;
constexpr int laneChangePoints = 14;

double wallGapAtM(const Vec3 &point, const Obstacles &obstacles)
{
    double gapM = wallGapM;
    for (const Solid *solid : obstacles.within(osm::Box::around(point.xy(), wallGapM)).solids) {
        if (solid->building && solid->topM > point.z && solid->bottomM < point.z + 3)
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

/// A street is drawn narrower or wider than its tags say, and with room for parking, by its houses.
std::vector<Vec3> inDrawnLanes(std::span<const Vec3> planned, std::size_t first, const Route &route,
                               const Obstacles &obstacles)
{
    std::vector<Vec3> lane(planned.begin(), planned.end());
    std::vector<double> shiftsM;
    for (std::size_t i = 0; i < lane.size(); ++i) {
        const Route::Run run = route.runAt(double(first + i) * route.spacingM());
        const auto road = run.way ? obstacles.roadAt(*run.way, lane[i].xy()) : nullptr;
        shiftsM.push_back(road ? run.lane.leftM(*road) - run.leftM : 0);
    }
    shiftsM = blurred(shiftsM, laneChangePoints);
    const std::vector<Vec3> smooth = blurred(lane, 7);
    for (std::ptrdiff_t i = 0; i < std::ssize(lane); ++i) {
        // Shorter than a unit in a corner, so the lane never folds over itself.
        const Vec2 forward =
            (sampleAt(smooth, i + 1) - sampleAt(smooth, i - 1)).xy() / (2 * route.spacingM());
        lane[i] = lane[i] + atHeight(leftOf(forward) * shiftsM[i], 0);
    }
    return lane;
}

} // namespace

std::vector<Vec3> seatedPath(const Route &route, std::size_t first, std::size_t last,
                             const Obstacles &obstacles)
{
    constexpr std::size_t padding = 3 * easingPoints + laneChangePoints;
    const std::size_t from = first - std::min(first, padding);
    const std::span<const Vec3> planned(&route.path[from],
                                        std::min(last + padding, route.path.size() - 1) - from + 1);
    obstacles.prepare(planned, 40);
    const std::vector<Vec3> lane = inDrawnLanes(planned, from, route, obstacles);

    std::vector<Vec3> centers;
    std::vector<double> liftsM;
    for (std::size_t i = 0; i < lane.size(); ++i) {
        const double alongM = double(from + i) * route.spacingM();
        const Vec2 point = linearAt(route.centerline, positionOf(route.centerlineM, alongM));
        const double groundM = obstacles.groundM(point);
        const std::optional<osm::OsmId> way = route.runAt(alongM).way;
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
        path.push_back(atHeight(point, liftsM[i] > 0   ? std::max(centers[i].z, groundM)
                                       : liftsM[i] < 0 ? centers[i].z
                                                       : groundM));
    }
    return path;
}

std::vector<Vec3> seatedWithin(const Route &route, const osm::Box &box, const Obstacles &obstacles)
{
    const osm::Box near = box.grown(5);
    std::vector<Vec3> points;
    for (std::size_t first = 0, end = 0; end <= route.path.size(); ++end) {
        if (end < route.path.size() && near.contains(route.path[end].xy()))
            continue;
        if (end > first)
            std::ranges::copy(seatedPath(route, first, end - 1, obstacles),
                              std::back_inserter(points));
        first = end + 1;
    }
    return points;
}

} // namespace tour
