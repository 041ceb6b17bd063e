#include "tests/tour/offenses.h"

#include <set>

namespace testing {
namespace {

/// A part of the route on one segment of a way.
struct Passing {
    const osm::LineFeature *way = nullptr;
    bool isForward = false;
    std::int64_t towardNode = 0;
};

std::optional<Passing> passingOf(osm::Vec2 from, osm::Vec2 to, const osm::LineFeature &way)
{
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        const osm::Vec2 a = way.points[i - 1];
        const osm::Vec2 b = way.points[i];
        if (distanceToSegment(from, a, b) < 0.02 && distanceToSegment(to, a, b) < 0.02) {
            const bool isForward = dot(to - from, b - a) > 0;
            return Passing{&way, isForward, way.nodeIds[isForward ? i : i - 1]};
        }
    }
    return {};
}

bool isWrongWay(const Passing &passing)
{
    const osm::Tags &tags = passing.way->tags;
    if (tags["oneway"] == "-1")
        return passing.isForward;
    const bool isOneway = tags.isAnyOf("oneway", {"yes", "true", "1"})
                          || (tags["junction"] == "roundabout" && tags["oneway"] != "no");
    return isOneway && !passing.isForward;
}

bool isClosed(const osm::Tags &tags)
{
    for (const char *key : {"motorcar", "motor_vehicle", "vehicle", "access"}) {
        if (tags.has(key))
            return tags.isAnyOf(key, {"no", "private"});
    }
    return tags.isAnyOf("highway", {"footway", "steps", "pedestrian", "cycleway", "path"})
           || tags["barrier"] == "bollard";
}

bool breaks(const osm::RestrictionFeature &rule, const std::vector<Passing> &passings)
{
    const auto isAmong = [&](const std::vector<std::int64_t> &ways, std::size_t i) {
        return i < passings.size() && std::ranges::count(ways, passings[i].way->id.number) > 0;
    };
    const std::string_view kind = rule.tags["restriction"];
    for (std::size_t i = 0; i + 1 < passings.size() && !kind.empty(); ++i) {
        std::size_t exit = i + 1;
        while (isAmong(rule.viaWays, exit))
            ++exit;
        const bool isAtVia = rule.viaWays.empty() ? passings[i].towardNode == rule.viaNode
                                                        && passings[exit].towardNode != rule.viaNode
                                                  : exit > i + 1 && exit < passings.size();
        if (isAmong(rule.fromWays, i) && isAtVia
            && isAmong(rule.toWays, exit) != kind.starts_with("only_"))
            return true;
    }
    return false;
}

} // namespace

QStringList offenses(const tour::Route &route, const osm::Clip &clip)
{
    std::vector<const osm::LineFeature *> ways;
    for (const osm::LineFeature &line : clip.lines) {
        if (std::ranges::count(route.ways, line.id) > 0)
            ways.push_back(&line);
    }
    QStringList found;
    std::vector<Passing> passings;
    for (std::size_t i = 1; i < route.centerline.size(); ++i) {
        std::optional<Passing> passing;
        for (std::size_t way = 0; way < ways.size() && !passing; ++way)
            passing = passingOf(route.centerline[i - 1], route.centerline[i], *ways[way]);
        if (!passing)
            return {QString("point %1 is on none of the route's ways").arg(i)};
        if (isWrongWay(*passing))
            found << "against " + passing->way->id.toString();
        if (isClosed(passing->way->tags))
            found << "on closed " + passing->way->id.toString();
        passings.push_back(*passing);
    }
    for (const osm::PointFeature &point : clip.points) {
        const auto goesThrough = [&](const Passing &a, const Passing &b) {
            const bool isTurningBack = a.way == b.way && a.isForward != b.isForward;
            return a.towardNode == point.id.number && b.towardNode != a.towardNode
                   && !isTurningBack;
        };
        if (point.tags.has("barrier") && isClosed(point.tags)
            && std::ranges::adjacent_find(passings, goesThrough) != passings.end())
            found << "through " + point.id.toString();
    }
    for (const osm::RestrictionFeature &rule : clip.restrictions) {
        if (breaks(rule, passings))
            found << "breaks " + rule.id.toString();
    }
    found.removeDuplicates();
    return found;
}

int repeatedSegments(const tour::Route &route)
{
    std::set<std::pair<long, long>> middles;
    int repeats = 0;
    for (std::size_t i = 1; i < route.centerline.size(); ++i) {
        const osm::Vec2 middle = (route.centerline[i - 1] + route.centerline[i]) * 50;
        repeats += middles.insert({std::lround(middle.x), std::lround(middle.y)}).second ? 0 : 1;
    }
    return repeats;
}

} // namespace testing
