#include "osm/model/network.h"

#include "osm/geometry/convex_cut.h"

namespace osm {

Network cutOut(Network network, const Crop &crop)
{
    using Point = std::pair<Vec3, std::int64_t>;
    const auto placeOf = [](const Point &point) { return point.first.xy(); };
    const auto between = [](const Point &a, const Point &b, double t) {
        return Point{mix(a.first, b.first, t), 0};
    };
    const Ring outline = crop.outline();
    for (Road &road : std::exchange(network.roads, {})) {
        if (std::ranges::all_of(road.points,
                                [&](const Vec3 &point) { return crop.contains(point.xy()); })) {
            network.roads.push_back(std::move(road));
            continue;
        }
        std::vector<Point> points;
        std::ranges::transform(std::exchange(road.points, {}), std::exchange(road.nodeIds, {}),
                               std::back_inserter(points),
                               [](const Vec3 &point, std::int64_t id) { return Point{point, id}; });
        for (const std::vector<Point> &stretch :
             stretchesInside(outline, points, placeOf, between)) {
            Road &part = network.roads.emplace_back(road);
            for (const auto &[point, id] : stretch) {
                part.points.push_back(point);
                part.nodeIds.push_back(id);
            }
        }
    }
    return network;
}

} // namespace osm
