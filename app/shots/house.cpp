#include "app/shots/house.h"

#include "app/shots/edits.h"
#include "tour/camera/street_view.h"

namespace app {

House House::at(osm::Place place, const osm::Atlas &atlas)
{
    const std::shared_ptr<const osm::Building> building = buildingOf(place, atlas);
    if (building && place.address.isEmpty() && !building->addresses.empty())
        place.address = building->addresses.front();
    return {place, building,
            tour::frontOf(building.get(), place.position, place.address.street, atlas)};
}

QString House::title() const
{
    if (place.kind != osm::Place::Kind::Address && !place.name.isEmpty())
        return place.name;
    const bool isNamed =
        place.kind != osm::Place::Kind::Address && building && !building->name.isEmpty();
    return isNamed ? building->name : place.address.text();
}

tour::Around House::around(const osm::Town &town) const
{
    return building ? aroundOf(*building, town)
                    : tour::Around(town.projection().toLatLon(place.position));
}

const osm::Volume &volumeOf(const osm::Building &building, osm::OsmId id)
{
    return *std::ranges::max_element(building.volumes, {}, [&](const osm::Volume &volume) {
        return std::pair(volume.id == id, area(volume.footprint));
    });
}

std::optional<tour::Key> arrivalAt(const House &house, const tour::Route &route,
                                   const tour::Obstacles &obstacles)
{
    const auto building = buildingOf(house.place, *obstacles.town().atlas);
    if (!building || route.path.empty())
        return std::nullopt;
    const osm::Vec2 end = route.path.back().xy();
    const osm::Actor car{
        .coaches = {{atHeight(end, obstacles.groundM(end)),
                     normalized(route.path.back() - route.pointAt(route.lengthM - 2))}}};
    const tour::StreetView view =
        streetViewOf(*building, house.front, {tour::squarishAspect, {car}}, obstacles);
    return tour::Key{0, tour::OwnView::of(view.pose, obstacles), view.fovDeg};
}

Shots aboutHouse(Shots shots, const House &house, const tour::Route &route, const osm::Town &town)
{
    constexpr double openingS = 18;
    constexpr double flightS = 6;
    constexpr double wholeTurnS = 45;
    if (route.path.empty())
        shots = {Shot()};
    Shot &orbit = shots.front();
    if (!orbit.circles() || orbit.around)
        return shots;
    orbit = {
        {.seconds = openingS, .around = house.around(town)},
        (house.title() + '\n' + house.place.address.city).trimmed().left(limits::captionLetters)};
    orbit.showsRoute = false;
    if (shots.size() > 1) {
        shots[1].seconds = flightS;
    } else {
        orbit.seconds = wholeTurnS;
        orbit.orbit.sweepDeg = 360;
    }
    return shots;
}

} // namespace app
