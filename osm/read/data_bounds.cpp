#include "osm/read/data_bounds.h"

#include "osm/rules/tag_rules.h"

namespace osm::reading {
namespace {

/// The greatest value that is no outlier.
double robustMax(std::vector<double> values)
{
    constexpr double outlierShare = 0.02;
    constexpr double slackM = 200;
    std::ranges::sort(values);
    const double high = values[values.size() - 1 - std::size_t(values.size() * outlierShare)];
    const double limit = high + (high - values[values.size() / 2]) / 2 + slackM;
    return *std::prev(std::ranges::upper_bound(values, limit));
}

/// A cut keeps whole the ways that touch its box. So the box reaches each building and road, but
/// need not hold it. Nothing if there are too few of them to tell.
Box suggestedBounds(const Dataset &data, const Projection &projection)
{
    constexpr std::size_t enoughWays = 20;
    std::vector<double> east;
    std::vector<double> north;
    std::vector<double> west;
    std::vector<double> south;
    for (const OsmWay &way : data.ways) {
        const Box box =
            isBuildingOrRoad(way.tags) ? boundsOf(toLocal(data.pathOf(way), projection)) : Box();
        if (box.isEmpty())
            continue;
        east.push_back(box.min.x);
        north.push_back(box.min.y);
        west.push_back(-box.max.x);
        south.push_back(-box.max.y);
    }
    Box bounds;
    if (east.size() >= enoughWays) {
        bounds.add({robustMax(east), robustMax(north)});
        bounds.add({-robustMax(west), -robustMax(south)});
    }
    return bounds;
}

Box boundsOfNearWays(const Dataset &data, const Projection &projection, Vec2 town)
{
    constexpr double strayM = 5000;
    Box bounds;
    for (const OsmWay &way : data.ways) {
        for (const Vec2 point : toLocal(data.pathOf(way), projection)) {
            if (distance(point, town) < strayM)
                bounds.add(point);
        }
    }
    return bounds;
}

Box statedBounds(const Dataset &data, const Projection &projection)
{
    constexpr double maxReachDeg = 5; // farther out, local meters lose their meaning
    const LatLon center = projection.center();
    Box bounds;
    for (const auto &[southWest, northEast] : data.statedBounds) {
        if (!Position::of(southWest) || !Position::of(northEast) || southWest.lat >= northEast.lat)
            continue;
        const double widthDeg =
            northEast.lon - southWest.lon + (northEast.lon < southWest.lon) * 360;
        const double middleDeg = turnDeg(center.lon, southWest.lon + widthDeg / 2);
        const auto corner = [&](double lat, double eastDeg) {
            return projection.toLocal(
                {std::clamp(lat, center.lat - maxReachDeg, center.lat + maxReachDeg),
                 center.lon + std::clamp(eastDeg, -maxReachDeg, maxReachDeg)});
        };
        bounds.add(corner(southWest.lat, middleDeg - widthDeg / 2));
        bounds.add(corner(northEast.lat, middleDeg + widthDeg / 2));
    }
    return bounds;
}

} // namespace

Box dataBoundsOf(const Dataset &data, const Projection &projection, Vec2 town)
{
    Box suggested = suggestedBounds(data, projection);
    if (suggested.isEmpty())
        suggested = boundsOfNearWays(data, projection, town);
    const Box stated = statedBounds(data, projection);
    if (stated.intersects(suggested))
        return stated;
    return suggested.isEmpty() ? Box::around(town, 1) : suggested;
}

} // namespace osm::reading
