#include "osm/generate/buildings/add_buildings.h"

#include "osm/base/parallel.h"
#include "osm/generate/buildings/add_roofs.h"
#include "osm/generate/buildings/contacts.h"
#include "osm/generate/buildings/finishes.h"
#include "osm/generate/buildings/footing.h"
#include "osm/generate/buildings/fronts.h"
#include "osm/generate/buildings/passages.h"

namespace osm {
namespace buildings {
namespace {

std::vector<Draft> draftWithinCrop(const std::vector<Site> &sites, const Town &town)
{
    std::vector<const Site *> within;
    for (const Site &site : sites) {
        if (length(site.outline.bounds.center()) <= town.radiusM)
            within.push_back(&site);
    }
    const HeightSurvey survey(sites, town);
    std::vector<Draft> drafts(within.size());
    parallelFor(drafts.size(),
                [&](std::size_t i) { drafts[i] = draftBuilding(*within[i], survey); });
    return drafts;
}

void finishDrafts(std::vector<Draft> &drafts, const LocalStyle &style, const Clip &clip,
                  const Town &town)
{
    const Footing footing(town);
    const Streets streets(clip, town.roads);
    Contacts contacts(drafts);
    contacts.separateOverlaps();
    contacts.raiseWalls();
    parallelFor(drafts.size(), [&](std::size_t i) {
        addRoofs(drafts[i], style.climate);
        addFinishes(drafts[i], style);
        faceStreets(drafts[i], streets);
        footing.seat(drafts[i].building);
        openPassages(drafts[i].building, streets);
    });
    contacts.coverWalls();
}

} // namespace
} // namespace buildings

void addBuildings(const Clip &clip, Town &town)
{
    // Buildings at the crop's edge have parts and neighbors outside it.
    constexpr double marginM = 250;
    const std::vector<buildings::Site> sites = buildings::findSites(clip, town.radiusM + marginM);
    std::vector<buildings::Draft> drafts = buildings::draftWithinCrop(sites, town);
    const buildings::Climate climate = buildings::climateAt(clip.projection.center().lat);
    buildings::finishDrafts(drafts, buildings::learnStyle(sites, climate), clip, town);
    for (buildings::Draft &draft : drafts) {
        town.buildings.push_back(std::move(draft.building));
        town.problems.insert(town.problems.end(), draft.problems.begin(), draft.problems.end());
    }
}

} // namespace osm
