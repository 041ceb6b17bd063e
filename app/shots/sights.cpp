#include "app/shots/sights.h"

#include <ranges>

namespace app {
namespace {

/// The most famous places and the largest, so that few cells have to be built.
std::vector<const osm::Place *> candidatesIn(const osm::Town &town, std::size_t most)
{
    constexpr double widestM = 450;
    std::vector<const osm::Place *> places;
    for (const osm::Place &place : town.places) {
        if (place.type && length(place.bounds.size()) < widestM)
            places.push_back(&place);
    }
    const auto famous = places.begin() + std::ptrdiff_t(std::min(places.size(), 40 + 2 * most));
    std::ranges::stable_sort(places, std::greater(), &osm::Place::fame);
    std::ranges::stable_sort(famous, places.end(), std::greater(), [](const osm::Place *place) {
        return place->type->key == "building" ? length(place->bounds.size()) : 0;
    });
    places.resize(std::min(places.size(), 60 + 2 * most));
    return places;
}

double heightOf(const osm::Building &building)
{
    return std::ranges::max(building.volumes | std::views::transform(&osm::Volume::heightM));
}

/// For standing out from its neighbors, being large, and having been mapped in parts.
double statureOf(const osm::Building &building, const tour::Subject &subject,
                 const tour::Surroundings &around)
{
    constexpr double usualRadiusM = 15;
    std::vector<double> heightsM{8};
    for (const tour::Solid *solid : around.solids) {
        if (solid->building && solid->building->id != building.id)
            heightsM.push_back(solid->topM - subject.footM);
    }
    const auto median = heightsM.begin() + std::ssize(heightsM) / 2;
    std::ranges::nth_element(heightsM, median);
    return 2.2 * std::log2(heightOf(building) / std::max(*median, 6.0))
           + 0.8 * std::log2(std::min(subject.radiusM, 70.0) / usualRadiusM)
           + 0.5 * std::log2(std::min(double(building.volumes.size()), 32.0));
}

/// A building with no name takes that of the most famous place in it.
QString titleOf(const osm::Place &place, const osm::Building &building, const osm::Town &town)
{
    const osm::Place *best = &place;
    for (const osm::Place &other :
         place.name.isEmpty() ? std::span(town.places) : std::span<const osm::Place>()) {
        if (!other.name.isEmpty() && other.fame > (best == &place ? 0 : best->fame)
            && contains(building.outline, other.position))
            best = &other;
    }
    return best->title();
}

/// The place's building, or the largest on its grounds. A statue or a lawn has no model to look at.
std::optional<Sight> sightAt(const osm::Place &place, const tour::Obstacles &obstacles)
{
    constexpr double neighborhoodM = 70;
    const tour::Subject grounds = subjectOf(place.bounds, place.id, obstacles);
    const tour::Surroundings around = obstacles.within(place.bounds.grown(neighborhoodM));
    const auto bulkOf = [](const osm::Building *building) {
        return building ? area(building->outline) * heightOf(*building) : 0;
    };
    const osm::Building *building = nullptr;
    for (const tour::Solid *solid : around.solids) {
        if (solid->building && std::ranges::binary_search(grounds.buildings, solid->building->id)
            && bulkOf(solid->building) > bulkOf(building))
            building = solid->building;
    }
    if (!building || building->volumes.front().isOfPrisms())
        return {};

    Sight sight{building->id, titleOf(place, *building, obstacles.town()),
                subjectOf(boundsOf(building->outline), building->id, obstacles)};
    // A museum on one floor of an office block does not make that a sight.
    const bool isOwn = building->id == place.id || building->name == place.name;
    const double stature = statureOf(*building, sight.subject, around);
    sight.worth = isOwn ? 2 + place.fame + stature : 1 + place.fame / 2 + 0.6 * stature;
    sight.worth -= sight.title == place.kindText() ? 1 : 0;
    return sight;
}

} // namespace

std::vector<Sight> findSights(const tour::Obstacles &obstacles, std::size_t most)
{
    constexpr double leastWorth = 0.5;
    constexpr double leastSeenShare = 0.6;
    constexpr double worthPerElevationDeg = -0.1; // what must be seen from above is hemmed in
    constexpr double sweepDeg = 35;
    std::vector<Sight> rated;
    for (const osm::Place *place : candidatesIn(obstacles.town(), most)) {
        if (const auto sight = sightAt(*place, obstacles))
            rated.push_back(*sight);
    }
    std::ranges::stable_sort(rated, std::greater(), &Sight::worth);

    std::vector<Sight> sights;
    for (Sight &sight : rated) {
        const auto repeats = [&](const Sight &other) {
            return other.title == sight.title
                   || distance(other.subject.center, sight.subject.center)
                          < std::max(other.subject.radiusM, sight.subject.radiusM);
        };
        if (sights.size() == 2 * most + 2 || std::ranges::any_of(sights, repeats))
            continue;
        const tour::Viewpoint view =
            bestViewpoint(sight.subject, {.sweepDeg = sweepDeg}, {}, obstacles);
        sight.worth += worthPerElevationDeg * std::max(0.0, view.pose.elevationDeg - 10);
        if (view.seenShare >= leastSeenShare && sight.worth >= leastWorth)
            sights.push_back(sight);
    }
    std::ranges::stable_sort(sights, std::greater(), &Sight::worth);
    sights.resize(std::min(sights.size(), most));
    // One famous sight must not be followed by the best of the sheds.
    const double fitWorth = sights.empty() ? 0 : 0.25 * sights.front().worth;
    std::erase_if(sights, [&](const Sight &sight) { return sight.worth < fitWorth; });
    return sights;
}

} // namespace app
