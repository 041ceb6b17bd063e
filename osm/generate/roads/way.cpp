#include "osm/generate/roads/way.h"

namespace osm {
namespace {

WayPoint pointBetween(const WayPoint &from, const WayPoint &to, double t)
{
    if (t <= 0 || t >= 1)
        return t <= 0 ? from : to;
    return {mix(from.at, to.at, t), 0, mix(from.heightM, to.heightM, t),
            mix(from.liftM, to.liftM, t)};
}

/// The fractions of the segment between which it lies in the disc; not ascending if it misses.
std::pair<double, double> spanInDisc(Vec2 from, Vec2 to, double radiusM)
{
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    if (squared == 0)
        return {0, length(from) <= radiusM ? 1 : 0};
    const double nearest = -dot(from, along) / squared;
    const Vec2 foot = from + along * nearest;
    const double half = std::sqrt(std::max(0.0, radiusM * radiusM - dot(foot, foot)) / squared);
    return {std::max(0.0, nearest - half), std::min(1.0, nearest + half)};
}

/// Whether a point that was put in says nothing that its neighbors do not.
bool isRedundant(const Vec3 &previous, const WayPoint &point, const WayPoint &next)
{
    const double t = nearestFraction(point.at, previous.xy(), next.at);
    return point.nodeId == 0 && std::abs(mix(previous.z, next.heightM, t) - point.heightM) < 0.002;
}

Road roadOf(const Way &way, const std::vector<WayPoint> &points)
{
    Road road{.id = way.source->id,
              .name = way.source->tags.text("name"),
              .roadClass = way.roadClass,
              .widthM = way.widthM,
              .sidewalkM = way.reachM() - way.widthM / 2,
              .lanes = way.lanes,
              .paving = way.paving,
              .isBridge = way.isBridge,
              .isTunnel = way.isTunnel,
              .isPassage = way.isPassage};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i > 0 && i + 1 < points.size()
            && isRedundant(road.points.back(), points[i], points[i + 1]))
            continue;
        road.points.push_back(points[i].position());
        road.nodeIds.push_back(points[i].nodeId);
    }
    return road;
}

} // namespace

std::vector<WayPoint> wayPointsOf(const LineFeature &line)
{
    std::vector<WayPoint> points;
    points.reserve(line.points.size());
    for (std::size_t i = 0; i < line.points.size(); ++i)
        points.push_back({line.points[i], line.nodeIds[i]});
    return points;
}

std::vector<std::vector<WayPoint>> cropToDisc(const std::vector<WayPoint> &points, double radiusM)
{
    std::vector<std::vector<WayPoint>> stretches;
    bool isOpen = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto [enter, leave] = spanInDisc(points[i - 1].at, points[i].at, radiusM);
        if (enter < leave) {
            if (!isOpen)
                stretches.push_back({pointBetween(points[i - 1], points[i], enter)});
            stretches.back().push_back(pointBetween(points[i - 1], points[i], leave));
        }
        isOpen = enter < leave && leave >= 1;
    }
    return stretches;
}

std::vector<WayPoint> densified(const std::vector<WayPoint> &points, double stepM)
{
    std::vector<WayPoint> dense{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const int steps =
            std::max(1.0, std::ceil(distance(points[i - 1].at, points[i].at) / stepM));
        for (int step = 1; step <= steps; ++step)
            dense.push_back(pointBetween(points[i - 1], points[i], double(step) / steps));
    }
    return dense;
}

Ways collectWays(const Clip &clip, double radiusM)
{
    constexpr double stepM = 7;
    Ways ways;
    for (const LineFeature &line : clip.lines) {
        if (!boundsOf(line.points).intersects(Box::around({}, radiusM)))
            continue;
        if (const std::optional<WayProfile> profile = wayProfile(line.tags)) {
            for (const std::vector<WayPoint> &stretch : cropToDisc(wayPointsOf(line), radiusM))
                ways.push_back({*profile, &line, densified(stretch, stepM)});
        }
    }
    return ways;
}

std::vector<Road> roadsOf(const Ways &ways, double radiusM)
{
    std::vector<Road> roads;
    for (const Way &way : ways) {
        if (!way.isRoad() || !way.source->tags.has("highway"))
            continue;
        for (const std::vector<WayPoint> &stretch : cropToDisc(way.points, radiusM))
            roads.push_back(roadOf(way, stretch));
    }
    return roads;
}

} // namespace osm
