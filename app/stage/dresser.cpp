#include "app/stage/dresser.h"

#include "app/stage/route_ribbon.h"
#include "osm/base/mishaps.h"
#include "scene/light/bounce_map.h"
#include "scene/stream/land.h"

namespace app {

namespace {

std::vector<std::shared_ptr<const osm::Cell>> litCells(const Dresser::Request &request)
{
    auto cells = request.cells;
    std::erase_if(cells, [&](const auto &cell) {
        return cell->square.distanceTo(request.focus)
               > scene::townLightWidthM / 2 + scene::overhangM;
    });
    return cells;
}

Dresser::Dressing dress(const Dresser::Request &wanted, const Dresser::Request &done)
{
    const World &world = *wanted.world;
    const scene::Daylight daylight = daylightOf(wanted.sun, wanted.weather);
    const bool isNewAtlas = !done.world || done.world->mapAtlas != world.mapAtlas;
    const bool isNewSun = isNewAtlas || wanted.sun != done.sun || wanted.weather != done.weather
                          || wanted.season != done.season || wanted.wantsBounce != done.wantsBounce;
    const bool hasMoved = wanted.focus != done.focus || wanted.plot != done.plot;

    Dresser::Dressing dressing{wanted, scene::landAround(world.atlas->terrain(), wanted.plot)};
    if (isNewSun) {
        dressing.daylight = daylight;
        dressing.skyMap = skyMapOf(daylight);
    }
    if (isNewSun || wanted.plot != done.plot)
        dressing.landLight =
            scene::bakeLandLight(dressing.land, std::bind_front(&osm::Atlas::isMapped, world.atlas),
                                 wanted.plot.square.square().center(), daylight.keyDirection);
    if (const auto cells = litCells(wanted); isNewSun || hasMoved || cells != litCells(done)) {
        const osm::Terrain ground = scene::groundOf(cells, dressing.land);
        osm::sideBySide(
            [&] {
                dressing.townLight = scene::bakeTownLight(
                    cells, ground, wanted.focus, daylight.keyDirection, wanted.season.leaves > 0.4);
            },
            [&] {
                if (wanted.wantsBounce || isNewSun)
                    dressing.bounce = bakeBounce(wanted.wantsBounce ? cells : scene::Cells(),
                                                 ground, wanted.focus, daylight);
            });
    }
    if (isNewAtlas || hasMoved || wanted.cells != done.cells || world.ride != done.world->ride
        || wanted.trail != done.trail) {
        constexpr double usualSightM = 14'000;
        dressing.ribbon.emplace(ribbonAround(
            wanted.focus, std::max(usualSightM, 3 * wanted.plot.farM), *world.route,
            {world.ride, wanted.trail}, obstaclesAmong(wanted.cells, world), dressing.land));
    }
    return dressing;
}

} // namespace

void Dresser::request(Request request)
{
    m_wanted = std::move(request);
    startIfNeeded();
}

void Dresser::startIfNeeded()
{
    if (m_isBusy || m_wanted == m_done)
        return;
    m_isBusy = true;
    m_workers.start([this, wanted = m_wanted, done = m_done] {
        std::function<void()> ending;
        try {
            ending = [this, dressing = dress(wanted, done)] {
                m_done = dressing.request;
                emit dressed(dressing);
                startIfNeeded();
            };
        } catch (...) {
            ending = [this, message = osm::describeCurrentFailure()] { emit failed(message); };
        }
        const auto end = [this, ending] {
            m_isBusy = false;
            ending();
        };
        QMetaObject::invokeMethod(this, end, Qt::QueuedConnection);
    });
}

tour::Obstacles obstaclesAmong(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                               const World &world)
{
    std::set<osm::CellId> ids;
    for (const auto &cell : cells)
        ids.insert(osm::CellId::at(cell->square.center()));
    return world.obstacles->limitedTo(std::move(ids));
}

} // namespace app
