#include "tour/camera/front.h"

#include "osm/model/search_key.h"

namespace tour {
namespace {

Vec2 nearestOn(std::span<const osm::Road> roads, Vec2 point)
{
    Vec2 nearest = roads.front().points.front().xy();
    for (const osm::Road &road : roads) {
        for (std::size_t i = 1; i < road.points.size(); ++i) {
            const Vec2 from = road.points[i - 1].xy();
            const Vec2 to = road.points[i].xy();
            if (const Vec2 on = mix(from, to, nearestFraction(point, from, to));
                distance(on, point) < distance(nearest, point))
                nearest = on;
        }
    }
    return nearest;
}

/// How much farther off a proper street may be, and still be the house's own.
double drawbackM(osm::RoadClass roadClass)
{
    using enum osm::RoadClass;
    if (roadClass == Motorway)
        return 200;
    if (roadClass <= LivingStreet || roadClass == Pedestrian)
        return 0;
    return roadClass <= Track ? 25 : 50;
}

} // namespace

Front frontOf(const osm::Building *building, Vec2 position, const QString &streetName,
              const osm::Atlas &atlas)
{
    constexpr double reachM = 150;
    constexpr double otherStreetM = 70;
    const osm::Box bounds = building ? boundsOf(building->outline) : osm::Box::around(position, 0);
    osm::Network network = atlas.network({bounds.grown(reachM)});
    std::erase_if(network.roads,
                  [](const osm::Road &road) { return road.isTunnel || road.points.size() < 2; });
    if (network.roads.empty())
        return {.stop = bounds.center()};

    const QString nameKey = osm::searchKey(streetName);
    const osm::Road own = *std::ranges::min_element(network.roads, {}, [&](const osm::Road &road) {
        const Vec2 point = nearestOn(std::span(&road, 1), bounds.center());
        return (building ? building->distanceTo(point) : distance(point, position))
               + drawbackM(road.roadClass)
               + (streetName.isEmpty() || osm::searchKey(road.name) == nameKey ? 0 : otherStreetM);
    });
    Front front;
    std::ranges::copy_if(network.roads, std::back_inserter(front.street),
                         [&](const osm::Road &road) {
                             return road.id == own.id
                                    || (!own.name.isEmpty() && road.name == own.name
                                        && drawbackM(road.roadClass) <= drawbackM(own.roadClass));
                         });
    front.stop = nearestOn(front.street, bounds.center());

    // The wall that shows most of itself to the street, and rather one with a door.
    double bestWorth = 0;
    for (const osm::Volume &volume :
         building ? std::span(building->volumes) : std::span<const osm::Volume>()) {
        for (const osm::Wall &wall : volume.walls) {
            const Vec2 door = wall.hasDoor()
                                  ? mix(wall.from, wall.to, wall.doorsM.front() / wall.lengthM())
                                  : wall.middle();
            const Vec2 stop = nearestOn(front.street, door);
            const double worth = std::min(wall.lengthM(), 20.0)
                                 * dot(wall.outward(), normalized(stop - door))
                                 * (wall.hasDoor() ? 1.5 : 1) / (5 + distance(stop, door));
            if (worth > bestWorth && !wall.isShared && !wall.isHidden) {
                bestWorth = worth;
                front.stop = stop;
                front.facing = wall.outward();
            }
        }
    }
    return front;
}

} // namespace tour
