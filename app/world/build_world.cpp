#include "app/world/world.h"

#include "osm/base/data_files.h"
#include "osm/base/head_start.h"
#include "osm/base/parallel.h"
#include "osm/build_town.h"
#include "osm/read/read_clip.h"
#include "tour/route/plan_route.h"
#include "tour/route/track.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonObject>

namespace app {
namespace {

constexpr double defaultRadiusM = 750;

/// More than the crop is read, so that a new radius seldom needs the file again. It depends on the
/// radius alone, so the window and the commands see the same clip.
double coverRadiusFor(double radiusM)
{
    constexpr double marginM = 100;
    constexpr double smallCropM = 1200;
    return (radiusM <= smallCropM ? smallCropM : limits::radiusM.max) + marginM;
}

template <typename Work>
double millisecondsOf(const Work &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return std::round(timer.nsecsElapsed() / 1e5) / 10;
}

tour::RouteRequest routeRequestOf(const WorldSettings &settings)
{
    using enum tour::RouteRequest::Kind;
    tour::RouteRequest request{settings.route == "longest" ? Longest : Scenic, settings.via,
                               settings.travel, settings.driveOn};
    if (!settings.via.empty()) {
        request.kind = Via;
    } else if (settings.followsTrack()) {
        request.kind = Track;
        request.points = tour::readTrack(settings.route);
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

QString nameOf(const World &world)
{
    if (world.settings.townPath.isEmpty())
        return osm::readJsonFile(osm::dataPath("town/town.json"))["name"].toString();
    constexpr double reachM = 1500;
    for (const osm::Settlement &settlement : world.clip->settlements) {
        if (length(world.clip->projection.toLocal(settlement.position)) < reachM)
            return settlement.name;
    }
    return QFileInfo(world.townPath).baseName();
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
    const QString source = world.settings.terrain;
    const double radiusM = request.coreRadiusM;
    double terrainMs = 0;
    std::optional<osm::HeadStart<osm::LoadedElevation>> terrain;
    // The terrain needs only the center, so it loads while the rest of the town is read.
    const auto startTerrain = [&](const osm::Projection &projection) {
        const auto load = [&terrainMs, source, projection, radiusM](const osm::Job &loading) {
            osm::LoadedElevation loaded;
            terrainMs = millisecondsOf(
                [&] { loaded = osm::loadElevation(source, projection, radiusM, loading); });
            return loaded;
        };
        if (!source.isEmpty())
            terrain.emplace(load, job.part(0.9, 1));
    };
    request.onCentered = startTerrain;
    world.timingsMs["read"] = millisecondsOf([&] {
        if (!holdsClipFor(old, request))
            world.clip = std::make_shared<const osm::Clip>(readClip(request, job.part(0, 0.9)));
        else if (source != old.settings.terrain || radiusM != old.town->radiusM)
            startTerrain(old.clip->projection);
    });
    if (terrain)
        world.elevation = terrain->take();
    else if (source.isEmpty())
        world.elevation = {};
    world.timingsMs["terrain"] = terrainMs;
}

void planTour(World &world, const World &old, const tour::RouteRequest &request)
{
    if (world.town != old.town)
        world.obstacles = std::make_shared<const tour::Obstacles>(world.town);
    if (world.town != old.town || !routesAlike(world.settings, old.settings))
        world.route = std::make_shared<const tour::Route>(planRoute(*world.obstacles, request));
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
    const tour::RouteRequest routeRequest = routeRequestOf(settings);
    const osm::ReadRequest request = readRequestOf(settings, routeRequest);
    const double radiusM = request.coreRadiusM;

    World world = old;
    world.settings = settings;
    world.townPath = request.path;
    loadSources(world, old, request, job.part(0, 0.6));
    world.name = nameOf(world);

    const bool hasNewGround = world.clip != old.clip || settings.terrain != old.settings.terrain;
    world.timingsMs["crop"] = millisecondsOf([&] {
        if (hasNewGround || radiusM != old.town->radiusM)
            world.town = std::make_shared<const osm::Town>(
                buildTown(*world.clip, radiusM, world.elevation.elevation, job.part(0.6, 0.8)));
    });

    // Meshing and routing need only the town, so they run side by side.
    double meshMs = 0;
    double routeMs = 0;
    const auto mesh = [&] {
        world.mesh = std::make_shared<const scene::TownMesh>(
            scene::meshTown(*world.town, {settings.roofAccent}, job.part(0.8, 1)));
    };
    osm::sideBySide([&] { routeMs = millisecondsOf([&] { planTour(world, old, routeRequest); }); },
                    [&] {
                        if (world.town != old.town
                            || settings.roofAccent != old.settings.roofAccent)
                            meshMs = millisecondsOf(mesh);
                    });
    world.timingsMs["mesh"] = meshMs;
    world.timingsMs["route"] = routeMs;
    job.throwIfCanceled();
    return std::make_shared<const World>(std::move(world));
}

} // namespace app
