#include "osm/buildings/add_buildings.h"

#include "osm/base/parallel.h"
#include "osm/buildings/add_roofs.h"
#include "osm/buildings/contacts.h"
#include "osm/buildings/finishes.h"
#include "osm/buildings/fronts.h"
#include "osm/buildings/passages.h"
#include "osm/buildings/seating.h"

namespace osm {
namespace buildings {
namespace {

std::vector<Draft> draftWithin(double radiusM, const std::vector<Site> &sites)
{
    std::vector<const Site *> within;
    for (const Site &site : sites) {
        if (length(site.outline.bounds.center()) <= radiusM)
            within.push_back(&site);
    }
    const HeightSurvey survey(sites);
    std::vector<Draft> drafts(within.size());
    parallelFor(drafts.size(),
                [&](std::size_t i) { drafts[i] = draftBuilding(*within[i], survey); });
    return drafts;
}

void finishDrafts(std::vector<Draft> &drafts, const Clip &clip, const Town &town)
{
    const Climate climate = climateAt(clip.projection.center().lat);
    const Streets streets(clip, town.roads);
    Contacts contacts(drafts);
    contacts.separateOverlaps();
    contacts.raiseWalls();
    parallelFor(drafts.size(), [&](std::size_t i) {
        addRoofs(drafts[i], climate);
        addFinishes(drafts[i], climate);
        faceStreets(drafts[i], streets);
        seat(drafts[i].building, town.terrain);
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
    std::vector<buildings::Draft> drafts = buildings::draftWithin(town.radiusM, sites);
    buildings::finishDrafts(drafts, clip, town);
    for (buildings::Draft &draft : drafts) {
        town.buildings.push_back(std::move(draft.building));
        town.problems.insert(town.problems.end(), draft.problems.begin(), draft.problems.end());
    }
}

} // namespace osm
