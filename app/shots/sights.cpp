#include "app/shots/sights.h"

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
    const auto famous = places.begin() + std::ptrdiff_t(std::min(places.size(), 24 + 2 * most));
    std::ranges::stable_sort(places, std::greater(), &osm::Place::fame);
    std::ranges::stable_sort(famous, places.end(), std::greater(), [](const osm::Place *place) {
        return place->type->key == "building" ? length(place->bounds.size()) : 0;
    });
    places.resize(std::min(places.size(), 40 + 2 * most));
    return places;
}

double worthOf(const osm::Place &place, const tour::Subject &subject)
{
    constexpr double usualHeightM = 12;
    constexpr double usualRadiusM = 15;
    constexpr double lowestM = 5;
    const double heightM = subject.topM - subject.footM;
    // A statue or a lawn has no model to look at.
    if (subject.buildings.empty() || heightM < lowestM)
        return 0;

    const bool isBuilding = subject.buildings == std::vector{place.id};
    const double stature = 1.6 * std::log2(heightM / usualHeightM)
                           + 0.8 * std::log2(std::min(subject.radiusM, 70.0) / usualRadiusM);
    // A museum on one floor of an office block does not make that a sight.
    const double fame = isBuilding || place.type->key == "building" ? place.fame : place.fame / 2;
    return 1 + fame + (isBuilding ? 1 : 0.6) * stature + (place.name.isEmpty() ? -1 : 0)
           + (isBuilding ? 1 : 0);
}

} // namespace

std::vector<Sight> findSights(const tour::Obstacles &obstacles, std::size_t most)
{
    constexpr double leastWorth = 0.5;
    constexpr double leastSeenShare = 0.6;
    constexpr double sweepDeg = 35;
    std::vector<Sight> rated;
    for (const osm::Place *place : candidatesIn(obstacles.town(), most)) {
        tour::Subject subject = subjectOf(place->bounds, place->id, obstacles);
        if (const double worth = worthOf(*place, subject); worth >= leastWorth)
            rated.push_back({place->id, place->title(), std::move(subject), worth});
    }
    std::ranges::stable_sort(rated, std::greater(), &Sight::worth);

    std::vector<Sight> sights;
    for (const Sight &sight : rated) {
        const auto repeats = [&](const Sight &other) {
            return other.title == sight.title
                   || distance(other.subject.center, sight.subject.center)
                          < std::max(other.subject.radiusM, sight.subject.radiusM);
        };
        // One famous sight must not be followed by the best of the sheds.
        if (sights.size() == most || sight.worth < 0.3 * rated.front().worth)
            break;
        if (std::ranges::none_of(sights, repeats)
            && bestViewpoint(sight.subject, {.sweepDeg = sweepDeg}, {}, obstacles).seenShare
                   >= leastSeenShare)
            sights.push_back(sight);
    }
    return sights;
}

} // namespace app
