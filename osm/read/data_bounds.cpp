#include "osm/read/data_bounds.h"

#include "osm/read/tag_rules.h"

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

/// A cut keeps whole the ways that touch its box. So the box reaches each road, but need not
/// follow it.
Box suggestedBounds(const Dataset &data, const Projection &projection, bool (*counts)(const Tags &))
{
    std::array<std::vector<double>, 4> reaches; // east, north, west, south
    for (const Way &way : data.ways) {
        if (!counts(way.tags))
            continue;
        Box box = boundsOf(toLocal(data.pathOf(way), projection));
        if (box.isEmpty())
            continue;
        if (!isBuilding(way.tags) && counts == isBuildingOrRoad)
            std::swap(box.min, box.max);
        reaches[0].push_back(box.max.x);
        reaches[1].push_back(box.max.y);
        reaches[2].push_back(-box.min.x);
        reaches[3].push_back(-box.min.y);
    }
    constexpr std::size_t enoughRoads = 20;
    if (reaches[0].size() < (counts == isBuildingOrRoad ? enoughRoads : 1))
        return {};
    Box bounds;
    bounds.add({robustMax(reaches[0]), robustMax(reaches[1])});
    bounds.add({-robustMax(reaches[2]), -robustMax(reaches[3])});
    return bounds;
}

Box statedBounds(const Dataset &data, const Projection &projection)
{
    constexpr double maxReachDeg = 1; // farther out, local meters lose their meaning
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

Box dataBoundsOf(const Dataset &data, const Projection &projection)
{
    Box suggested = suggestedBounds(data, projection, isBuildingOrRoad);
    if (suggested.isEmpty())
        suggested = suggestedBounds(data, projection, [](const Tags &) { return true; });
    const Box stated = statedBounds(data, projection);
    return stated.contains(suggested.center()) || suggested.isEmpty() ? stated : suggested;
}

} // namespace osm::reading
