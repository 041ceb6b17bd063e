#include "app/world/build_houses.h"

#include "app/world/option_values.h"
#include "osm/base/parallel.h"
#include "osm/generate/atlas/survey_town.h"
#include "osm/generate/survey/find_places.h"
#include "tour/route/plan_route.h"
#include <QCoreApplication>

namespace app {

std::optional<osm::LatLon> positionIn(const QString &around)
{
    try {
        return toLatLon(around);
    } catch (const BadValue &) {
        return std::nullopt;
    }
}

std::optional<osm::Place> housePlaceOf(const World &world, const World &old, const osm::Job &job)
{
    const QString &around = world.settings.around;
    if (around.isEmpty())
        return std::nullopt;
    if (old.house && world.store == old.store && around == old.settings.around)
        return old.house->place;
    const std::optional<osm::LatLon> place = positionIn(around);
    if (!place)
        return findHouse(*world.store, around, job);
    const osm::Vec2 point = world.store->gist().projection.toLocal(*place);
    if (!world.store->gist().dataBounds.grown(tour::outskirtsM).contains(point))
        throw osm::Error(
            QCoreApplication::translate("app", "%1 lies outside the map. Is the latitude first?")
                .arg(around));
    return osm::Place{
        .kind = osm::Place::Kind::Address, .position = point, .bounds = osm::Box::around(point, 0)};
}

void applyCorrections(World &world, const World &old, const osm::Job &job)
{
    const osm::Corrections &corrections = world.settings.corrections;
    if (world.mapTown == old.mapTown && corrections == old.settings.corrections)
        return;
    const bool isSameMap = world.mapAtlas == old.mapAtlas;
    world.atlas = world.mapAtlas;
    world.town = world.mapTown;
    world.obstacles = world.mapObstacles;
    if (!corrections.empty()) {
        world.atlas = std::make_shared<const osm::StoreAtlas>(
            (isSameMap ? old.atlas : world.mapAtlas)->withCorrections(corrections, job));
    }
    if (isSameMap) {
        // The user is looking at these, and the window must not be the first to ask for them.
        const std::set<osm::CellId> unlike = world.atlas->cellsUnlike(*old.atlas);
        const std::vector<osm::CellId> ids(unlike.begin(), unlike.end());
        osm::parallelFor(std::min(ids.size(), osm::StoreAtlas::keptCells / 4),
                         [&](std::size_t i) { world.atlas->cell(ids[i]); });
    }
    if (!corrections.empty()) {
        world.town = std::make_shared<const osm::Town>(townIn(world.atlas, *world.mapTown));
        world.obstacles = std::make_shared<const tour::Obstacles>(world.town);
    }
}

} // namespace app
