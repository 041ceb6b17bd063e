#include "app/world/world.h"

#include "osm/base/data_files.h"
#include "osm/base/head_start.h"
#include "osm/base/mishaps.h"
#include "osm/base/parallel.h"
#include "osm/generate/atlas/build_town.h"
#include "osm/read/read_clip.h"
#include "scene/meshers/mesh_town.h"
#include "tour/route/plan_route.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace app {
namespace {

/// More than the crop is read, so that a new radius seldom needs the file again. It depends on the
/// radius alone, so the window and the commands see the same clip.
double coverRadiusFor(double radiusM)
{
    constexpr double marginM = 100;
    constexpr double smallCropM = 1200;
    return (radiusM <= smallCropM ? smallCropM : limits::radiusM.max) + marginM;
}

struct StageRun {
    double milliseconds = 0;
    std::optional<QStringList> mishaps; ///< nothing if the old world's result was kept
};

StageRun runStage(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    const QStringList mishaps = osm::mishapsDuring(work);
    return {std::round(timer.nsecsElapsed() / 1e5) / 10, mishaps};
}

void record(World &world, const QString &stage, const StageRun &run)
{
    world.timingsMs[stage] = run.milliseconds;
    if (run.mishaps)
        world.mishaps[stage] = *run.mishaps;
}

tour::RouteRequest routeRequestOf(const WorldSettings &settings, const tour::Track *track)
{
    using enum tour::RouteRequest::Kind;
    tour::RouteRequest request{settings.route == "longest" ? Longest : Scenic, settings.via,
                               settings.travel, settings.driveOn};
    if (!settings.via.empty())
        request.kind = Via;
    if (!track)
        return request;
    request.kind = Track;
    for (const tour::Fix &fix : track->fixes) {
        if (fix.followsGap)
            request.afterGaps.push_back(request.points.size());
        request.points.push_back(fix.place);
    }
    return request;
}

osm::ReadRequest readRequestOf(const WorldSettings &settings, const tour::RouteRequest &route)
{
    osm::ReadRequest request{settings.townPath, settings.center,
                             settings.radiusM.value_or(defaultRadiusM)};
    if (!route.points.empty() && !settings.center && settings.followsTrack()) {
        const tour::TrackFrame frame = tour::frameTrack(route.points);
        request.center = frame.center;
        request.coreRadiusM = settings.radiusM.value_or(std::max(defaultRadiusM, frame.radiusM));
    }
    if (request.path.isEmpty()) {
        request.path = osm::dataPath("town/town.osm.pbf");
        const QJsonValue center = osm::readJsonFile(osm::dataPath("town/town.json"))["center"];
        if (!request.center && center.isObject())
            request.center = {center["lat"].toDouble(), center["lon"].toDouble()};
    }
    request.coverRadiusM = coverRadiusFor(request.coreRadiusM);
    return request;
}

QString placeNameOf(const World &world)
{
    if (world.settings.townPath.isEmpty())
        return osm::readJsonFile(osm::dataPath("town/town.json"))["name"].toString();
    constexpr double reachM = 1500;
    for (const osm::Settlement &settlement : world.clip->settlements) {
        if (length(world.clip->projection.toLocal(settlement.position)) < reachM)
            return settlement.name;
    }
    return {};
}

bool holdsClipFor(const World &world, const osm::ReadRequest &request)
{
    if (!world.clip || world.townPath != request.path
        || world.clip->coverRadiusM != request.coverRadiusM)
        return false;
    if (request.center)
        return *request.center == world.clip->projection.center();
    return !world.settings.center && !world.settings.followsTrack()
           && world.town->radiusM == request.coreRadiusM;
}

bool routesAlike(const WorldSettings &a, const WorldSettings &b)
{
    return std::tie(a.route, a.via, a.travel, a.driveOn)
           == std::tie(b.route, b.via, b.travel, b.driveOn);
}

/// Gives the world its clip and its elevation, unless those of the old world still serve.
void loadSources(World &world, const World &old, osm::ReadRequest request, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    const double radiusM = request.coreRadiusM;
    StageRun terrainRun;
    std::optional<osm::HeadStart<osm::LoadedElevation>> terrain;
    // Declared later, so that it is broken, and ends the terrain's wait, if reading fails.
    std::promise<std::shared_ptr<const osm::Clip>> clipRead;
    const osm::TerrainRequest terrainRequest{
        settings.terrain, settings.consent,
        [clip = clipRead.get_future().share()]() -> const osm::Clip & { return *clip.get(); }};
    // The terrain needs only the center at first, so it loads while the rest of the town is read.
    const auto startTerrain = [&](const osm::Projection &projection) {
        const auto load = [&terrainRun, terrainRequest, projection,
                           radiusM](const osm::Job &loading) {
            osm::LoadedElevation loaded;
            terrainRun = runStage(
                [&] { loaded = osm::loadElevation(terrainRequest, projection, radiusM, loading); });
            return loaded;
        };
        if (!settings.terrain.isEmpty())
            terrain.emplace(load, job.part(0.9, 1));
    };
    request.onCentered = startTerrain;
    StageRun readRun;
    if (!holdsClipFor(old, request))
        readRun = runStage([&] {
            world.clip = std::make_shared<const osm::Clip>(readClip(request, job.part(0, 0.9)));
        });
    else if (settings.terrain != old.settings.terrain || radiusM != old.town->radiusM)
        startTerrain(old.clip->projection);
    clipRead.set_value(world.clip);
    if (terrain)
        world.elevation = terrain->take();
    else if (settings.terrain.isEmpty())
        world.elevation = {};
    record(world, "read", readRun);
    record(world, "terrain", terrainRun);
}

void planTour(World &world, const World &old, const tour::RouteRequest &request)
{
    if (world.town != old.town)
        world.obstacles = std::make_shared<const tour::Obstacles>(world.town);
    if (world.town != old.town || !routesAlike(world.settings, old.settings))
        world.wholeRoute =
            std::make_shared<const tour::Route>(planRoute(*world.obstacles, request));
    const double hiddenM = world.track && world.track->isRecorded ? world.settings.privacyM : 0;
    if (world.wholeRoute != old.wholeRoute || world.settings.privacyM != old.settings.privacyM)
        world.route =
            hiddenM > 0
                ? std::make_shared<const tour::Route>(world.wholeRoute->withoutEnds(hiddenM))
                : world.wholeRoute;
    if (world.route != old.route || world.settings.tour != old.settings.tour)
        world.tour =
            std::make_shared<const tour::Tour>(world.obstacles, world.route, world.settings.tour);
}

} // namespace

std::shared_ptr<const World> buildWorld(const WorldSettings &settings,
                                        const std::shared_ptr<const World> &previous,
                                        const osm::Job &job)
{
    const World old = previous ? *previous : World();
    World world = old;
    world.settings = settings;
    if (!settings.followsTrack())
        world.track.reset();
    else if (!old.track || settings.route != old.settings.route)
        world.track =
            std::make_shared<const tour::Track>(tour::readTrack(settings.route, job.part(0, 0.05)));
    const tour::RouteRequest routeRequest = routeRequestOf(settings, world.track.get());
    const osm::ReadRequest request = readRequestOf(settings, routeRequest);
    const double radiusM = request.coreRadiusM;

    world.townPath = request.path;
    loadSources(world, old, request, job.part(0.05, 0.6));
    world.placeName = placeNameOf(world);

    StageRun cropRun;
    if (world.clip != old.clip || settings.terrain != old.settings.terrain
        || radiusM != old.town->radiusM)
        cropRun = runStage([&] {
            world.town = std::make_shared<const osm::Town>(
                buildTown(*world.clip, radiusM, world.elevation.elevation, job.part(0.6, 0.8)));
        });

    // Meshing and routing need only the town, so they run side by side.
    StageRun meshRun;
    StageRun routeRun;
    const auto mesh = [&] {
        world.mesh = std::make_shared<const scene::TownMesh>(
            scene::meshTown(*world.town, {settings.roofAccent}, job.part(0.8, 1)));
    };
    osm::sideBySide([&] { routeRun = runStage([&] { planTour(world, old, routeRequest); }); },
                    [&] {
                        if (world.town != old.town
                            || settings.roofAccent != old.settings.roofAccent)
                            meshRun = runStage(mesh);
                    });
    record(world, "crop", cropRun);
    record(world, "mesh", meshRun);
    record(world, "route", routeRun);
    job.throwIfCanceled();
    return std::make_shared<const World>(std::move(world));
}

} // namespace app
