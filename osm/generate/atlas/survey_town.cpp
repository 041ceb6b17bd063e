#include "osm/generate/atlas/survey_town.h"

#include "osm/base/mishaps.h"
#include "osm/base/parallel.h"
#include "osm/generate/survey/gazetteer.h"
#include "osm/read/find_core.h"

#include <atomic>

namespace osm {

namespace {

constexpr double largestCoreM = 1000;

Vec2 fullestPlace(const std::vector<Box> &houses, const Projection &projection, double radiusM,
                  Vec2 otherwise)
{
    std::vector<reading::TownSign> signs;
    signs.reserve(houses.size());
    for (const Box &house : houses)
        signs.push_back({projection.toLatLon(house.center())});
    return signs.empty() ? otherwise : projection.toLocal(reading::findCore(signs, radiusM));
}

Crop coreOf(const Town &town)
{
    const Crop &crop = town.crop;
    if (crop.radiusM <= largestCoreM)
        return crop;
    const Vec2 offset =
        fullestPlace(town.houses, town.projection(), largestCoreM, crop.center) - crop.center;
    return {crop.center
                + normalized(offset) * std::min(length(offset), crop.radiusM - largestCoreM),
            largestCoreM};
}

void buildCore(Town &town, const Job &job)
{
    const std::vector<CellId> ids = town.core.cells();
    std::vector<std::shared_ptr<const Cell>> cells(ids.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(ids.size(), [&](std::size_t i) {
        job.throwIfCanceled();
        cells[i] = town.atlas->cell(ids[i]);
        job.report(double(++done) / double(ids.size()));
    });
    for (const auto &cell : cells) {
        if (!cell->failure.isEmpty())
            throw Error(cell->failure);
        std::ranges::for_each(cell->mishaps, noteMishap);
        addProblemsWithin(town.crop, cell->problems, town.problems);
    }
}

} // namespace

Vec2 defaultCenter(const Store &store, double radiusM)
{
    const Crop heart{store.gist().heart, heartRadiusM};
    if (radiusM >= heart.radiusM)
        return heart.center;
    std::vector<Box> houses;
    for (const AreaFeature &building : store.skimBuildings(heart.bounds()).areas)
        houses.push_back(boundsOf(building.polygons.front().outer));
    // The heart may lie between two villages, where a small crop would be empty.
    const bool hasHouses = std::ranges::any_of(
        houses, std::bind_front(&Crop::contains, Crop{heart.center, radiusM / 2}), &Box::center);
    return hasHouses ? heart.center
                     : fullestPlace(houses, store.gist().projection, radiusM, heart.center);
}

Town surveyTown(const std::shared_ptr<const StoreAtlas> &atlas, const Crop &crop, const Job &job)
{
    Town town{atlas, crop};
    for (const auto &census : atlas->censusesTouching(crop.bounds()))
        std::ranges::copy_if(census->houses, std::back_inserter(town.houses),
                             std::bind_front(&Crop::contains, crop), &Box::center);
    town.core = coreOf(town);
    buildCore(town, job.part(0, 0.9));

    const auto describe = [&] {
        const Clip clip = atlas->store().select({{crop.bounds()}, Theme::All, isPlace});
        addProblemsWithin(crop, clip.problems, town.problems);
        town.places = listPlaces(clip, town);
        town.city = commonCity(clip, town);
        town.landmarks = rankLandmarks(clip, town);
    };
    sideBySide(describe, [&] { town.drivingSide = atlas->drivingSideAt(crop.center); });
    sortProblems(town.problems);
    job.report(1);
    return town;
}

Town townIn(const std::shared_ptr<const StoreAtlas> &atlas, Town town)
{
    const std::shared_ptr<const Atlas> before = std::exchange(town.atlas, atlas);
    std::erase_if(town.landmarks,
                  [&](const Landmark &landmark) { return atlas->hides(landmark.id); });
    for (Place &place : town.places)
        place.fame = atlas->hides(place.id) ? 0 : place.fame;
    reseatLandmarks(town, *before);
    return town;
}

} // namespace osm
