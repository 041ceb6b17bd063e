#include "osm/generate/roads/way.h"

#include "osm/base/random.h"
#include "osm/geometry/box_index.h"
#include "osm/geometry/convex_cut.h"

namespace osm {
namespace {

WayPoint pointBetween(const WayPoint &from, const WayPoint &to, double t)
{
    if (t <= 0 || t >= 1)
        return t <= 0 ? from : to;
    return {mix(from.at, to.at, t), 0, mix(from.heightM, to.heightM, t),
            mix(from.liftM, to.liftM, t)};
}

/// Whether a point that was put in says nothing that its neighbors do not.
bool isRedundant(const Vec3 &previous, const WayPoint &point, const WayPoint &next)
{
    const double t = nearestFraction(point.at, previous.xy(), next.at);
    return point.nodeId == 0 && std::abs(mix(previous.z, next.heightM, t) - point.heightM) < 0.002;
}

/// A long way is divided in the same places for every cell, so that they agree on its dashes, lamps
/// and width, and none has to look far along it. A bridge stays whole.
std::vector<std::vector<WayPoint>> sectionsOf(const LineFeature &line, const WayProfile &profile)
{
    const bool isBridge = profile.isBridge;
    const double stepM = profile.kind == WayKind::Tram ? 2.5 : 7;
    constexpr double sectionM = 160;
    std::vector<WayPoint> points = densified(wayPointsOf(line), stepM);
    const double lengthM = length(line.points);
    const double count = isBridge ? 1 : std::max(1.0, std::round(lengthM / sectionM));
    std::vector<std::vector<WayPoint>> sections{{points.front()}};
    Random madeUpIds(line.id.seed() + std::uint64_t(line.nodeIds.front()));
    double alongM = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        alongM += distance(points[i - 1].at, points[i].at);
        const bool endsSection = i + 1 < points.size() && double(sections.size()) < count
                                 && alongM >= lengthM * double(sections.size()) / count;
        if (endsSection && points[i].nodeId == 0)
            points[i].nodeId = -std::int64_t(madeUpIds.next() >> 2) - 1;
        sections.back().push_back(points[i]);
        if (endsSection)
            sections.push_back({points[i]});
    }
    return sections;
}

} // namespace

Road roadOf(const Way &way)
{
    const std::vector<WayPoint> &points = way.points;
    Road road{.id = way.source->id,
              .name = way.source->tags.text("name"),
              .roadClass = way.roadClass,
              .widthM = way.widthM,
              .margins = way,
              .lanes = way.lanes,
              .paving = way.paving,
              .isBridge = way.isBridge,
              .isTunnel = way.isTunnel,
              .isBored = way.isBored,
              .isOneway = way.isOneway,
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

std::vector<WayPoint> wayPointsOf(const LineFeature &line)
{
    std::vector<WayPoint> points;
    points.reserve(line.points.size());
    for (std::size_t i = 0; i < line.points.size(); ++i)
        points.push_back({line.points[i], line.nodeIds[i]});
    return points;
}

std::vector<std::vector<WayPoint>> cropToBox(const std::vector<WayPoint> &points, const Box &box)
{
    return stretchesInside(rectangle(box).outer, points, &WayPoint::at, pointBetween);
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

Box Way::bounds() const
{
    Box box;
    for (const WayPoint &point : points)
        box.add(point.at);
    return box;
}

Ways collectWays(const Clip &clip, const std::vector<Box> &boxes, Side side)
{
    const BoxIndex index(boxes);
    Ways ways;
    for (const LineFeature &line : clip.lines) {
        std::optional<WayProfile> profile = wayProfile(line.tags);
        if (!profile)
            continue;
        if (side == Side::Left && profile->isOneway && line.tags["cycleway"] == "lane")
            std::swap(profile->cycleLanesM[0], profile->cycleLanesM[1]);
        for (std::vector<WayPoint> &section : sectionsOf(line, *profile)) {
            if (Way way{*profile, &line, std::move(section)}; !index.touching(way.bounds()).empty())
                ways.push_back(std::move(way));
        }
    }
    return ways;
}

} // namespace osm
